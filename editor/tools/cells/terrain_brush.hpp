// Painting with a terrain. A brush holds one as a stamp of a single derived cell, which the document then settles.
#pragma once

#include "tools/cells/gestures.hpp"
#include "tools/tool.hpp"

namespace ledge::editor {

/// The terrain that the brush holds, or none.
Id held_terrain(const Workspace& workspace);

/// Empty if the terrain has no tiles.
Stamp terrain_stamp(const Workspace& workspace, Id terrain);

/// Loads the brush with the terrain that the active layer follows through, or else the first that has tiles, if any.
void hold_first_terrain(Workspace& workspace);

/// Loads the brush with the terrain. Returns false if it has no tiles.
bool hold_terrain(Workspace& workspace, Id terrain);

/// Takes up the terrain that was last chosen or else the first, or the next one if the brush holds one already.
Feedback hold_next_terrain(Workspace& workspace);

/// The cells inside `limit` that show the same tile as `place`, or only those that are `joined` to it. All of a terrain
/// counts as the same, if that cell is derived or a terrain is held.
CellSet cells_like(const Workspace& workspace, const Layer& layer, CellPoint place, const CellSet& limit, bool joined);

/// The collision layer that a stroke on the active layer changes, because the active layer follows it; or null.
const Layer* layer_painted_through(const Workspace& workspace, bool erases);

/// Paints the held terrain. A layer that follows through it gets blocks in its collision layer.
void paint_terrain(const Workspace& workspace, const CellSet& cells, Project& project);

/// Erases the blocks behind those of `cells` that the active layer derived from its collision layer.
void erase_followed_blocks(const Workspace& workspace, const CellSet& cells, Project& project);

/// Makes the active layer follow. What it already has of the terrain is blocked out, so that it stays.
void follow_layer(const Workspace& workspace, Following following, Project& project);

} // namespace ledge::editor
