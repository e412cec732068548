// What the World view says about the selected levels and about the world: places, floors, doors, joins and the grid.
#include "base/limits.hpp"
#include "edit/project_edits.hpp"
#include "edit/world/world_edits.hpp"
#include "model/world_map.hpp"
#include "tools/world/level_selection.hpp"
#include "ui/inspector/inspector.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/action_widgets.hpp"
#include "ui/widget_edits.hpp"

#include <fmt/core.h>

#include <ranges>

namespace ledge::editor {
namespace {

void draw_door_list(const Navigator& navigator, Actions& actions, const Project& project, const LevelEntry& entry) {
    const std::vector<Door> doors = doors_of(project, entry.content.value());
    if (doors.empty()) {
        return;
    }
    section_title("Doors");
    const TightRows rows;
    visible_rows(doors.size(), [&](std::size_t index) {
        const LevelEntry* target = project.levels.find(doors[index].destination.level);
        const std::string text = target != nullptr ? "To " + target->name : "To a level that no longer exists";
        if (list_row(text, {.icon = target != nullptr ? Icon::door : Icon::error}).clicked) {
            actions.request(
                [navigator, id = entry.id, area = to_world(doors[index].area)] { navigator.reveal(id, area); });
        }
    });
}

/// The open level's place and floor. The other selected levels keep their distance from it.
void draw_place_fields(Workspace& workspace, const LevelEntry& entry, const std::vector<Id>& levels) {
    if (Point place = entry.place;
        pair_field("Place", place.x, place.y, {-limits::coordinate, limits::coordinate, "px"})) {
        edit_from_widget(workspace, "Move level",
                         [&](Project& edited) { move_levels(edited, levels, place - entry.place); });
    }
    if (int floor = entry.depth; integer_field(
            "Floor", floor, {-farthest_floor, farthest_floor, "", "Only levels on the same floor join or overlap."})) {
        edit_from_widget(workspace, "Change floor",
                         [&](Project& edited) { change_floor(edited, levels, std::int64_t{floor} - entry.depth); });
    }
}

void draw_level_fields(Workspace& workspace, Actions& actions, const LevelEntry& entry) {
    if (std::string name = entry.name; text_field("Name", name)) {
        edit_from_widget(workspace, "Rename level",
                         [&](Project& edited) { rename_level(edited, entry.id, name, workspace.document.saved()); });
    }
    draw_place_fields(workspace, entry, {entry.id});
    if (const Level* level = entry.content.get()) {
        field_label("Size");
        action_button(actions, "level.resize", {.width = free_area().width, .height = control_height()},
                      fmt::format("{} × {} tiles", level->size.width, level->size.height));
    } else {
        paragraph(entry.content.error(), colors().danger);
    }
    action_button(actions, "view.level", {.icon = Icon::edit, .width = free_area().width}, "Open the level");
}

void draw_floor_choice(Workspace& workspace) {
    const std::set<int> floors = floors_of(workspace.project());
    if (floors.size() < 2) {
        return;
    }
    const auto title = [](int floor) { return fmt::format("Floor {}", floor); };
    field_label("Shown", "The other floors are faint. PageUp and PageDown go between them.");
    if (begin_drop_down("Floor shown", title(shown_floor(workspace)))) {
        for (const int floor : std::views::reverse(floors)) {
            if (drop_down_row(title(floor), floor == shown_floor(workspace))) {
                show_floor(workspace, floor);
            }
        }
        ImGui::EndPopup();
    }
}

void draw_world_settings(Workspace& workspace, Actions& actions, const Project& project, const LevelEntry& open) {
    section_title("World");
    if (bool joined = project.world.joined;
        switch_field("Joined", joined, "The player crosses from a level into any that touches it along a side.")) {
        actions.request("world.join");
    }
    Size grid = project.world.grid;
    if (bool on = has_grid(project.world);
        switch_field("World grid", on, "Levels snap to its cells. Without it they snap to tiles and to each other.")) {
        grid = on ? world_area(project, open).size() : Size{};
    } else if (on) {
        pair_field("Grid size", grid.width, grid.height, {1, limits::coordinate, "px"});
    }
    if (grid != project.world.grid) {
        edit_from_widget(workspace, "Change the world grid", [&](Project& edited) { edited.world.grid = grid; });
    }
    draw_floor_choice(workspace);
}

} // namespace

void draw_world_inspector(Workspace& workspace, const Navigator& navigator, Actions& actions) {
    const Project project = workspace.project();
    const LevelEntry* entry = project.levels.find(workspace.level_id());
    const std::vector<Id> levels = selected_levels(workspace);
    panel_title(levels.size() > 1 ? fmt::format("{} levels", levels.size()) : "Level");
    if (entry == nullptr) {
        paragraph("Click + beside Levels to add one.");
        return;
    }
    const IdScope scope(entry->id.value);
    const ScrollArea scroll("level");
    if (levels.size() > 1) {
        draw_place_fields(workspace, *entry, levels);
    } else {
        draw_level_fields(workspace, actions, *entry);
    }
    draw_world_settings(workspace, actions, project, *entry);
    if (levels.size() == 1 && entry->content.get() != nullptr) {
        draw_door_list(navigator, actions, project, *entry);
    }
}

} // namespace ledge::editor
