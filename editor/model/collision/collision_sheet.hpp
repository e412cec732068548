// A tileset's collision shapes as a second picture, to be edited in a paint program.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// White where a tile with a behaviour has its shape, in the tile's region. Throws Error if there is no sheet.
Image draw_collision_sheet(const Project& project, const Tileset& tileset);

/// Gives each tile type that has pixels on the tileset's collision sheet its shape from there, and makes it solid if it
/// has no behaviour. A shape that reaches outside its region is kept, as the sheet cannot hold it.
void take_shapes_from_sheet(Project& project, Id tileset);

} // namespace ledge::editor
