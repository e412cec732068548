#include "edit/path_edits.hpp"
#include "tools/cells/selection.hpp"
#include "ui/commands/action_table.hpp"

namespace ledge::editor {
namespace {

void delete_what_is_chosen(Workspace& workspace, Actions& actions) {
    if (workspace.mode == Mode::tileset) {
        actions.request("tile.delete");
        return;
    }
    const Entity* entity = workspace.sole_entity();
    if (workspace.tool() == ToolKind::path && entity != nullptr) {
        const std::size_t index = workspace.selected_waypoint.value_or(path_points(*entity).size() - 1);
        workspace.document.apply("Remove waypoint", [&, id = entity->id](Project& project) {
            remove_waypoint(project.edit_entity(workspace.level_id(), id), index);
        });
        workspace.selected_waypoint.reset();
        return;
    }
    delete_selection(workspace);
}

/// Each press of Escape lets go of one more thing.
void back_out(Editor& editor, Actions& actions) {
    Workspace& workspace = editor.workspace;
    if (editor.toolbox.dragging()) {
        editor.toolbox.cancel(workspace);
    } else if (editor.play) {
        editor.stop_playing();
    } else if (workspace.entity_choices.pick) {
        workspace.entity_choices.pick.reset();
    } else if (workspace.mode == Mode::tileset && workspace.sheet_tool != SheetToolKind::select) {
        actions.request("sheet.select");
    } else if (workspace.mode == Mode::tileset) {
        workspace.selected_tiles.clear();
    } else if (workspace.tool() == ToolKind::path || workspace.tool() == ToolKind::place) {
        workspace.choose_tool(ToolKind::select);
    } else {
        workspace.selected_entities.clear();
        workspace.selected_cells = {};
    }
}

} // namespace

void add_edit_actions(Actions& actions, Editor& editor) {
    Workspace& workspace = editor.workspace;
    Document& document = workspace.document;
    actions.start_group("Edit");
    actions.add({"edit.undo",
                 "Undo",
                 {"Ctrl+Z"},
                 Icon::undo,
                 [&document] { document.undo(); },
                 [&document] { return document.can_undo(); },
                 {},
                 true});
    actions.add({"edit.redo",
                 "Redo",
                 {"Ctrl+Shift+Z", "Ctrl+Y"},
                 Icon::redo,
                 [&document] { document.redo(); },
                 [&document] { return document.can_redo(); },
                 {},
                 true});
    actions.start_group("Edit");
    actions.add({"edit.delete",
                 "Delete",
                 {"Delete", "Backspace"},
                 Icon::trash,
                 [&workspace, &actions] { delete_what_is_chosen(workspace, actions); },
                 [&workspace] {
                     return workspace.mode == Mode::tileset
                                ? !workspace.selected_tiles.empty()
                                : workspace.mode == Mode::level && workspace.has_selection();
                 }});
    actions.add({"edit.cancel",
                 "Cancel or deselect",
                 {"Esc"},
                 Icon::none,
                 [&editor, &actions] { back_out(editor, actions); },
                 while_open(editor)});
    add_selection_actions(actions, editor);
    add_brush_actions(actions, editor);
}

} // namespace ledge::editor
