// The lists in the left column. Each fills the current panel.
#pragma once

#include "tools/workspace.hpp"
#include "ui/actions.hpp"
#include "ui/panels/tile_browser.hpp"

namespace ledge::editor {

void draw_level_list(Workspace& workspace, Actions& actions);
void draw_layer_list(Workspace& workspace, Actions& actions);
void draw_tileset_list(Workspace& workspace, Actions& actions);
void draw_tile_type_list(Workspace& workspace, TileArt& art, TileBrowser& browser);

} // namespace ledge::editor
