#include "ui/preferences.hpp"

#include "formats/files.hpp"

#include <nlohmann/json.hpp>

namespace ledge::editor {
namespace {

using nlohmann::json;

constexpr double largest_zoom = 64;

/// Calls visit(key, value) for each plain setting, for reading and for writing.
template <class Settings, class Visit>
void each_preference(Settings& preferences, Visit visit) {
    visit("left_width", preferences.panels.left_width);
    visit("right_width", preferences.panels.right_width);
    visit("levels_share", preferences.panels.levels_share);
    visit("minimap_share", preferences.panels.minimap_share);
    visit("palette_share", preferences.panels.palette_share);
    visit("window_width", preferences.window.width);
    visit("window_height", preferences.window.height);
    visit("interface_scale", preferences.interface_scale);
    visit("show_grid", preferences.show_grid);
    visit("show_collision", preferences.show_collision);
}

RecentProject read_recent(const json& entry) {
    return {path_from_text(entry.at("folder").get<std::string>()),
            entry.at("name"),
            parse_id(entry.at("level").get<std::string>()).value_or(Id{}),
            {entry.at("x"), entry.at("y")},
            std::clamp<double>(entry.at("zoom"), 0, largest_zoom)};
}

} // namespace

const RecentProject* Preferences::find_recent(const std::filesystem::path& folder) const {
    const auto found =
        std::find_if(recent.begin(), recent.end(), [&](const RecentProject& one) { return one.folder == folder; });
    return found == recent.end() ? nullptr : &*found;
}

void Preferences::remember(RecentProject project) {
    constexpr std::size_t most_recent = 12;
    std::erase_if(recent, [&](const RecentProject& one) { return one.folder == project.folder; });
    recent.insert(recent.begin(), std::move(project));
    recent.resize(std::min(recent.size(), most_recent));
}

Preferences load_preferences(const std::filesystem::path& file) {
    try {
        const json root = json::parse(read_file(file));
        Preferences preferences;
        each_preference(preferences, [&](const char* key, auto& value) { value = root.value(key, value); });
        for (const json& entry : root.value("recent", json::array())) {
            preferences.recent.push_back(read_recent(entry));
        }
        preferences.interface_scale = std::clamp(preferences.interface_scale, 0.5F, 4.0F);
        return preferences;
    } catch (const std::exception&) {
        return {};
    }
}

void save_preferences(const Preferences& preferences, const std::filesystem::path& file) {
    json root{{"recent", json::array()}};
    each_preference(preferences, [&](const char* key, const auto& value) { root[key] = value; });
    for (const RecentProject& project : preferences.recent) {
        root["recent"].push_back({{"folder", path_text(project.folder)},
                                  {"name", project.name},
                                  {"level", to_string(project.level)},
                                  {"x", project.center.x},
                                  {"y", project.center.y},
                                  {"zoom", project.zoom}});
    }
    write_file(file, root.dump(2, ' ', false, json::error_handler_t::replace) + "\n");
}

} // namespace ledge::editor
