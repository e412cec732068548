#include "ui/kit/probe.hpp"

#include <nlohmann/json.hpp>

namespace ledge::editor {

void Probe::begin_frame() {
    controls_.clear();
    views_.clear();
    facts_.clear();
}

void Probe::add_control(std::string_view name, ScreenRect area) {
    if (enabled_) {
        controls_.emplace_back(scope_ + "/" + std::string(name), area);
    }
}

void Probe::add_view(std::string_view name, const View& view) {
    if (enabled_) {
        views_[std::string(name)] = view;
    }
}

void Probe::add_fact(std::string_view name, std::string_view value) {
    if (enabled_) {
        facts_[std::string(name)] = value;
    }
}

std::string Probe::to_json() const {
    using nlohmann::json;
    json root{{"markers", markers_}, {"facts", facts_}, {"controls", json::array()}, {"views", json::object()}};
    for (const auto& [name, area] : controls_) {
        root["controls"].push_back({name, area.x, area.y, area.width, area.height});
    }
    for (const auto& [name, view] : views_) {
        const ScreenPoint origin = view.to_screen(WorldPoint{});
        root["views"][name] = {origin.x, origin.y, view.zoom};
    }
    return root.dump(-1, ' ', false, json::error_handler_t::replace);
}

} // namespace ledge::editor
