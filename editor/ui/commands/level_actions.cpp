#include "base/limits.hpp"
#include "edit/level_edits.hpp"
#include "edit/project_edits.hpp"
#include "ui/commands/action_table.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/kit/fields.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void add_new_level(Workspace& workspace) {
    const Id id = random_id();
    workspace.document.apply("Add level", [&](Project& project) {
        const std::string name = fmt::format("Level {}", project.levels.size() + 1);
        if (const Level* open = workspace.level()) {
            add_level(project, name, id, blank_copy(*open));
        } else {
            add_level(project, name, id);
        }
    });
    workspace.mode = workspace.mode == Mode::world ? Mode::world : Mode::level;
    workspace.open_level(id);
}

/// Nine buttons for the part of the level that stays put: 0, 1 or 2 halves of the way across and down.
void anchor_field(Point& anchor) {
    constexpr std::array<std::string_view, 3> across{"left", "middle", "right"};
    constexpr std::array<std::string_view, 3> down{"Top", "Centre", "Bottom"};
    field_label("Keep", "The part of the level that stays in place.");
    ImGui::BeginGroup();
    for (int y = 0; y < std::ssize(down); ++y) {
        for (int x = 0; x < std::ssize(across); ++x) {
            if (x > 0) {
                ImGui::SameLine();
            }
            const Hit hit = hit_area(fmt::format("{} {}", down[y], across[x]), {control_height(), control_height()});
            const Color resting = hit.hovered ? colors().control_hover : colors().control;
            fill_rect(hit.area, anchor == Point{x, y} ? colors().accent : resting, scaled(4));
            anchor = hit.clicked ? Point{x, y} : anchor;
        }
    }
    ImGui::EndGroup();
}

void ask_for_size(Workspace& workspace, Dialogs& dialogs) {
    struct Choices {
        Size size;
        Point anchor{0, 2};
    };
    const Size before = workspace.level()->size;
    const auto choices = std::make_shared<Choices>(Choices{before});
    const auto fields = [choices](bool) {
        pair_field("Size", choices->size.width, choices->size.height, {1, limits::level_side, "tiles"});
        anchor_field(choices->anchor);
        return true;
    };
    const auto resize = [&workspace, choices, before] {
        const auto [size, anchor] = *choices;
        const CellRect area{(before.width - size.width) * anchor.x / 2, (before.height - size.height) * anchor.y / 2,
                            size.width, size.height};
        workspace.document.apply(
            "Resize level", [&](Project& project) { resize_level(project.edit_level(workspace.level_id()), area); });
        workspace.contents_moved = Point{} - workspace.level()->geometry().pixels_of(area).origin();
        workspace.selected_cells = {};
    };
    dialogs.open(form_dialog({"Resize the level", "Resize", fields, resize}));
}

/// The selection's bounds in the level's tiles.
CellRect selected_tiles_of(const Workspace& workspace) {
    const Level& level = *workspace.level();
    const Rect pixels = workspace.layer()->geometry().pixels_of(workspace.selected_cells.bounds());
    return level.geometry().cells_in(pixels.clipped(level.bounds()));
}

void add_reshaping_actions(Actions& actions, Editor& editor) {
    Workspace& workspace = editor.workspace;
    const auto selected = [&workspace, shows = while_level_shows(editor)] {
        return shows() && !workspace.selected_cells.empty();
    };
    const auto reshape = [&](std::string id, const char* label, const std::function<void(Level&, CellRect)>& change) {
        const auto run = [&workspace, label, change] {
            const CellRect area = selected_tiles_of(workspace);
            workspace.document.apply(label,
                                     [&](Project& project) { change(project.edit_level(workspace.level_id()), area); });
            workspace.selected_cells = {};
        };
        actions.add({std::move(id), label, {}, Icon::none, run, selected});
    };
    const auto splice = [&workspace](Axis axis, int sign) {
        return [&workspace, axis, sign](Level& level, CellRect area) {
            const bool across = axis == Axis::x;
            splice_level(level, workspace.project(), axis, across ? area.x : area.y,
                         sign * (across ? area.width : area.height));
        };
    };
    actions.start_group("Level");
    reshape("level.crop", "Crop to the selection", [&workspace](Level& level, CellRect area) {
        crop_level(level, workspace.project(), area);
        workspace.contents_moved = Point{} - level.geometry().pixels_of(area).origin();
    });
    reshape("level.insert_columns", "Insert columns at the selection", splice(Axis::x, 1));
    reshape("level.insert_rows", "Insert rows at the selection", splice(Axis::y, 1));
    reshape("level.delete_columns", "Delete the selected columns", splice(Axis::x, -1));
    reshape("level.delete_rows", "Delete the selected rows", splice(Axis::y, -1));
}

} // namespace

void add_level_actions(Actions& actions, const ActionTargets& targets) {
    Editor& editor = targets.editor;
    Workspace& workspace = editor.workspace;
    const auto remove = [&editor, &workspace] {
        editor.stop_playing();
        workspace.document.apply("Delete level",
                                 [&](Project& project) { project.levels.remove(workspace.level_id()); });
    };
    actions.start_group("Level");
    actions.add(
        {"level.add", "Add level", {}, Icon::add, [&workspace] { add_new_level(workspace); }, while_open(editor)});
    actions.add({"level.resize",
                 "Resize level…",
                 {"Ctrl+R"},
                 Icon::resize,
                 [&workspace, &dialogs = targets.prompts.dialogs] { ask_for_size(workspace, dialogs); },
                 while_level_shows(editor)});
    actions.add({"level.delete", "Delete level", {}, Icon::trash, remove, [&workspace] {
                     return workspace.project().levels.contains(workspace.level_id());
                 }});
    add_reshaping_actions(actions, editor);
    add_layer_actions(actions, targets);
}

} // namespace ledge::editor
