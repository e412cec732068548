#include "tools/entity_edits.hpp"
#include "tools/path_edits.hpp"
#include "ui/commands/action_table.hpp"

namespace ledge::editor {
namespace {

void delete_selection(Workspace& workspace, Actions& actions) {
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
    workspace.document.apply("Delete", [&](Project& project) {
        remove_entities(project, workspace.level_id(), workspace.selected_entities);
    });
}

/// Each press of Escape lets go of one more thing.
void back_out(Session& session, Actions& actions) {
    Workspace& workspace = session.workspace;
    if (session.toolbox.dragging()) {
        session.toolbox.cancel(workspace);
    } else if (session.play) {
        session.play.reset();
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
    }
}

void add_tool_actions(Actions& actions, Session& session) {
    Workspace& workspace = session.workspace;
    const auto tool = [&](std::string id, std::string label, std::string key, Icon icon, ToolKind kind) {
        actions.add({std::move(id),
                     std::move(label),
                     {std::move(key)},
                     icon,
                     [&workspace, kind] { workspace.choose_tool(kind); },
                     while_level_shows(session),
                     [&workspace, kind] { return workspace.tool() == kind; }});
    };
    actions.start_group("Edit/Tools");
    tool("tool.brush", "Brush", "B", Icon::brush, ToolKind::brush);
    tool("tool.eraser", "Eraser", "E", Icon::eraser, ToolKind::eraser);
    tool("tool.fill", "Fill", "F", Icon::fill, ToolKind::fill);
    tool("tool.line", "Line", "L", Icon::line, ToolKind::line);
    tool("tool.rectangle", "Rectangle", "P", Icon::rectangle, ToolKind::rectangle);
    tool("tool.ellipse", "Ellipse", "O", Icon::ellipse, ToolKind::ellipse);
    actions.start_group("Edit/Tools");
    tool("tool.select", "Select entities", "S", Icon::pointer, ToolKind::select);
    tool("tool.place", "Place entities", "I", Icon::place, ToolKind::place);
    tool("tool.path", "Path", "N", Icon::path, ToolKind::path);
}

void add_brush_actions(Actions& actions, Session& session) {
    Workspace& workspace = session.workspace;
    const auto painting = [&session] { return while_level_shows(session)() && paints_cells(session.workspace.tool()); };
    const auto turn = [&workspace](Orientation orientation) {
        return [&workspace, orientation] { workspace.brush().stamp = oriented(workspace.brush().stamp, orientation); };
    };
    actions.start_group("Edit");
    actions.add({"brush.flip_x", "Flip left to right", {"X"}, Icon::flip_horizontal, turn(mirror_x), painting});
    actions.add({"brush.flip_y", "Flip top to bottom", {"Y"}, Icon::flip_vertical, turn(mirror_y), painting});
    actions.add({"brush.rotate", "Rotate clockwise", {"Z"}, Icon::rotate, turn(turn_clockwise), painting});
    actions.add(
        {"brush.rotate_back", "Rotate anticlockwise", {"Shift+Z"}, Icon::none, turn(turn_anticlockwise), painting});
    actions.add(
        switch_action({"brush.random", "Paint at random", {"D"}, Icon::random, {}, painting}, workspace.random));
    actions.add(switch_action({"brush.outline", "Hollow shapes", {"Shift+O"}, Icon::outline, {}, painting},
                              workspace.outlined));
}

} // namespace

void add_edit_actions(Actions& actions, Session& session) {
    Workspace& workspace = session.workspace;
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
    actions.add(
        {"edit.delete",
         "Delete",
         {"Delete", "Backspace"},
         Icon::trash,
         [&workspace, &actions] { delete_selection(workspace, actions); },
         [&workspace] {
             return !(workspace.mode == Mode::tileset ? workspace.selected_tiles : workspace.selected_entities).empty();
         }});
    actions.add({"edit.cancel",
                 "Cancel or deselect",
                 {"Esc"},
                 Icon::none,
                 [&session, &actions] { back_out(session, actions); },
                 while_open(session)});
    add_tool_actions(actions, session);
    add_brush_actions(actions, session);
}

} // namespace ledge::editor
