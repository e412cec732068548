// What the World view says about the selected level: its name, its place and its doors.
#include "base/limits.hpp"
#include "edit/project_edits.hpp"
#include "model/world_map.hpp"
#include "ui/inspector/inspector.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/action_widgets.hpp"
#include "ui/widget_edits.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void draw_door_list(const Navigator& navigator, Actions& actions, const Project& project, const LevelEntry& entry) {
    const std::vector<Door> doors = doors_of(project, entry.content.value());
    section_title("Doors");
    if (doors.empty()) {
        paragraph("Place a door in the level and choose where it leads. An arrow then joins the two levels here.");
    }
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

} // namespace

void draw_world_inspector(Workspace& workspace, const Navigator& navigator, Actions& actions) {
    const Project project = workspace.project();
    const LevelEntry* entry = project.levels.find(workspace.level_id());
    panel_title("Level");
    if (entry == nullptr) {
        paragraph("Click + beside Levels to add one.");
        return;
    }
    const IdScope scope(entry->id.value);
    const ScrollArea scroll("level");
    if (std::string name = entry->name; text_field("Name", name)) {
        edit_from_widget(workspace, "Rename level",
                         [&](Project& edited) { rename_level(edited, entry->id, name, workspace.document.saved()); });
    }
    if (Point place = entry->place;
        pair_field("Place", place.x, place.y, {-limits::coordinate, limits::coordinate, "px"})) {
        edit_from_widget(workspace, "Move level",
                         [&](Project& edited) { place_level(edited, entry->id, to_world(place)); });
    }
    const Level* level = entry->content.get();
    if (level != nullptr) {
        field_label("Size");
        ImGui::Dummy({free_area().width, control_height()});
        draw_text(last_item_area(), fmt::format("{} × {} tiles", level->size.width, level->size.height), colors().text);
    }
    action_button(actions, "view.level", {.icon = Icon::edit, .width = free_area().width}, "Open the level");
    if (level != nullptr) {
        draw_door_list(navigator, actions, project, *entry);
    } else {
        paragraph(entry->content.error(), colors().danger);
    }
}

} // namespace ledge::editor
