#include "tools/cells/terrain_brush.hpp"
#include "ui/commands/action_table.hpp"

namespace ledge::editor {
namespace {

void start_marking(Workspace& workspace, const Actions& actions) {
    workspace.mode = Mode::tileset;
    actions.at("sheet.select").run();
    workspace.sheet_tool = SheetToolKind::terrain;
    if (workspace.tileset() != nullptr && !workspace.tileset()->image.empty()) {
        // A selected tile with an image of its own would hide the sheet.
        workspace.selected_tiles.clear();
    }
    workspace.terrain.layout.reset();
}

} // namespace

void add_terrain_actions(Actions& actions, Editor& editor) {
    Workspace& workspace = editor.workspace;
    const auto take_up = [&workspace, &actions] {
        if (workspace.mode == Mode::tileset) {
            start_marking(workspace, actions);
        } else {
            hold_next_terrain(workspace);
        }
    };
    const auto is_taken_up = [&workspace] {
        return workspace.mode == Mode::tileset ? workspace.sheet_tool == SheetToolKind::terrain
                                               : paints_cells(workspace.tool()) && held_terrain(workspace);
    };
    const auto edit = [&workspace, &actions] {
        if (const FoundTerrain held = find_terrain(workspace.project(), held_terrain(workspace))) {
            workspace.terrain.id = held.terrain->id;
            workspace.brush().tileset = held.tileset->id;
        }
        start_marking(workspace, actions);
    };
    actions.start_group("Tileset");
    actions.add({"terrain.tool", "Terrain", {"T"}, Icon::terrain, take_up, while_open(editor), is_taken_up});
    actions.add({"terrain.edit", "Set up terrains", {}, Icon::edit, edit, [&workspace] {
                     return workspace.tileset() != nullptr;
                 }});
}

} // namespace ledge::editor
