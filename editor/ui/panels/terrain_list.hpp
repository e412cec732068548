// Lists of terrains, each with a small picture of itself.
#pragma once

#include "edit/terrain/terrain_edits.hpp"
#include "render/tile_art.hpp"
#include "tools/workspace.hpp"
#include "ui/actions.hpp"

namespace ledge::editor {

/// Returns true if the row was clicked.
bool terrain_row(const Workspace& workspace, TileArt& art, const FoundTerrain& found, bool selected);

/// The palette's page of terrains, which loads the brush.
void draw_terrain_palette(Workspace& workspace, Actions& actions, TileArt& art);

} // namespace ledge::editor
