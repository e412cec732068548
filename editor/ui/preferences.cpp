#include "ui/preferences.hpp"

#include "base/limits.hpp"
#include "platform/files.hpp"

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
    visit("bottom_height", preferences.panels.bottom_height);
    visit("window_width", preferences.window.width);
    visit("window_height", preferences.window.height);
    visit("interface_scale", preferences.interface_scale);
    visit("show_grid", preferences.show_grid);
    visit("show_collision", preferences.show_collision);
    visit("show_camera", preferences.show_camera);
    visit("show_neighbours", preferences.show_neighbours);
    visit("light_theme", preferences.light_theme);
    visit("show_world_proof", preferences.show_world_proof);
    visit("show_ghost", preferences.show_ghost);
    visit("split_play", preferences.split_play);
    visit("system_file_dialogs", preferences.system_file_dialogs);
    visit("game_command", preferences.own_game.command);
    visit("game_format", preferences.own_game.format);
    visit("game_folder", preferences.own_game.folder);
    visit("key_preset", preferences.keys.preset);
    visit("keys", preferences.keys.own);
}

json plain_preferences(const Preferences& preferences) {
    json root;
    each_preference(preferences, [&](const char* key, const auto& value) { root[key] = value; });
    return root;
}

std::optional<ExportTarget> read_export_target(const json& entry) {
    const auto format = entry.at("format").get<std::string>();
    if (find_exporter(format) == nullptr && !format.starts_with(OwnFormat::prefix)) {
        return std::nullopt;
    }
    return ExportTarget{path_from_text(entry.at("folder").get<std::string>()), format, entry.at("on_save")};
}

RecentProject read_recent(const json& entry) {
    return {path_from_text(entry.at("folder").get<std::string>()),
            entry.at("name"),
            parse_id(entry.at("level").get<std::string>()).value_or(Id{}),
            {entry.at("x"), entry.at("y")},
            std::clamp<double>(entry.at("zoom"), 0, largest_zoom),
            entry.contains("export") ? read_export_target(entry.at("export")) : std::nullopt};
}

/// The library converts numbers with no look at their range, and copies nested values by recursion.
bool require_modest_value(int depth, json::parse_event_t /*event*/, const json& value) {
    if (depth > limits::json_depth || (value.is_number() && std::abs(value.get<double>()) > INT32_MAX)) {
        throw Error("the settings are damaged");
    }
    return true;
}

} // namespace

const RecentProject* Preferences::find_recent(const std::filesystem::path& folder) const {
    const auto found = std::ranges::find(recent, folder, &RecentProject::folder);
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
        const json root = json::parse(read_file(file), require_modest_value);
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
    json root = plain_preferences(preferences);
    root["recent"] = json::array();
    for (const RecentProject& project : preferences.recent) {
        root["recent"].push_back({{"folder", path_text(project.folder)},
                                  {"name", project.name},
                                  {"level", to_string(project.level)},
                                  {"x", project.center.x},
                                  {"y", project.center.y},
                                  {"zoom", project.zoom}});
        if (const std::optional<ExportTarget>& target = project.last_export) {
            root["recent"].back()["export"] = {
                {"folder", path_text(target->folder)}, {"format", target->format}, {"on_save", target->on_save}};
        }
    }
    write_file(file, root.dump(2, ' ', false, json::error_handler_t::replace) + "\n");
}

void SettingsFile::save_changes() {
    attempted_ = preferences_;
    Preferences merged = load_preferences(file_);
    const json before = plain_preferences(saved_);
    const json now = plain_preferences(preferences_);
    each_preference(merged, [&](const char* key, auto& value) {
        if (now.at(key) != before.at(key)) {
            now.at(key).get_to(value);
        }
    });
    for (auto project = preferences_.recent.rbegin(); project != preferences_.recent.rend(); ++project) {
        const RecentProject* known = saved_.find_recent(project->folder);
        const bool came_first = *project == preferences_.recent.front() && known != saved_.recent.data();
        if (known == nullptr || *known != *project || came_first) {
            merged.remember(*project);
        }
    }
    save_preferences(merged, file_);
    saved_ = preferences_;
}

} // namespace ledge::editor
