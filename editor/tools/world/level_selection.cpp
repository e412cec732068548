#include "tools/world/level_selection.hpp"

#include "base/lists.hpp"
#include "model/world_map.hpp"
#include "tools/entities/entity_edits.hpp"
#include "tools/entities/entity_gestures.hpp"

namespace ledge::editor {
namespace {

/// Paths, points, polygons and measurements may reach out of their level, and so may an entity.
bool tool_reaches_outside(const Workspace& workspace, const Pointer& pointer) {
    const ToolKind tool = workspace.tool();
    if (tool == ToolKind::path || tool == ToolKind::ruler || picked_field(workspace) != nullptr ||
        open_polygon(workspace) != nullptr || workspace.entity_choices.first_corner) {
        return true;
    }
    return entity_handle_under(workspace, pointer) ||
           (tool == ToolKind::select &&
            entity_at(workspace.project(), *workspace.level(), pointer.position, pointer.reach) != nullptr);
}

} // namespace

std::vector<Id> selected_levels(const Workspace& workspace) {
    if (workspace.mode == Mode::world && !workspace.selection.levels.empty()) {
        return workspace.selection.levels;
    }
    return workspace.level_id() ? std::vector{workspace.level_id()} : std::vector<Id>{};
}

void select_levels(Workspace& workspace, std::vector<Id> levels) {
    if (!levels.empty() && std::ranges::count(levels, workspace.level_id()) == 0) {
        workspace.open_level(levels.front());
    }
    workspace.selection.levels = std::move(levels);
}

void toggle_level(Workspace& workspace, Id level) {
    std::vector<Id> levels = selected_levels(workspace);
    if (std::erase(levels, level) == 0) {
        levels.push_back(level);
    }
    select_levels(workspace, std::move(levels));
}

int shown_floor(const Workspace& workspace) {
    const LevelEntry* open = workspace.project().levels.find(workspace.level_id());
    return open != nullptr ? open->depth : 0;
}

void show_floor(Workspace& workspace, int floor) {
    const Project& project = workspace.project();
    const LevelEntry& open = project.levels.at(workspace.level_id());
    const Id nearest = nearest_level(project, floor, to_world(world_area(project, open)).center());
    if (nearest && floor != open.depth) {
        select_levels(workspace, {nearest});
    }
}

std::vector<Neighbour> surrounding_levels(const Workspace& workspace) {
    if (!workspace.project().world.joined || workspace.level() == nullptr) {
        return {};
    }
    return levels_near(workspace.project(), workspace.level_id(), workspace.level()->bounds().grown(1));
}

std::optional<Neighbour> neighbour_under(const Workspace& workspace, const Pointer& pointer) {
    const Point pixel = pixel_at(pointer.position);
    if (workspace.level() == nullptr || workspace.level()->bounds().contains(pixel)) {
        return std::nullopt;
    }
    std::optional<Neighbour> uppermost;
    for (const Neighbour& neighbour : surrounding_levels(workspace)) {
        uppermost = neighbour.area.contains(pixel) ? neighbour : uppermost;
    }
    return uppermost && !tool_reaches_outside(workspace, pointer) ? uppermost : std::nullopt;
}

void enter_neighbour(Workspace& workspace, Id level) {
    const Layer* active = workspace.layer();
    const Layer* namesake = first_where(workspace.project().level(level).layers, [active](const Layer& layer) {
        return active != nullptr && layer.name == active->name && layer.kind == active->kind;
    });
    workspace.open_level(level);
    if (namesake != nullptr && namesake->id != workspace.layer_id()) {
        workspace.choose_layer(namesake->id);
    }
}

} // namespace ledge::editor
