// Turns Tiled's tilesets into the project's.
#pragma once

#include "exchange/tiled/importing.hpp"

namespace ledge::editor::tiled_import {

/// Adds the tileset, unless the project has one from the same content, and returns its id. Collision shapes are
/// measured from the cell, so maps on different grids each get their own.
Id convert_tileset(Importing& importing, const Element& source, Size cell_size);

/// The tile type that the tile with this id in its tileset becomes.
Id tile_type_id(Id tileset, std::int64_t tile);

/// Adds its Wang sets, and the terrains of files before Tiled 1.5. The tile types must be there.
void add_terrain_sets(Importing& importing, const Element& source, Tileset& tileset);

} // namespace ledge::editor::tiled_import
