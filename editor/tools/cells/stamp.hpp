// Stamps: the small grids of tiles that a brush holds.
#pragma once

#include "model/footprints.hpp"

namespace ledge::editor {

/// Its empty cells leave the layer as it is.
using Stamp = Grid;

Stamp stamp_of(const TileType& type);

/// The tiles of a sheet that `area` touches, laid out as they are on the sheet.
Stamp stamp_from_sheet(const Tileset& tileset, Rect area);

/// The tiles that `cells` touch, whole. Derived cells become painted ones.
Stamp stamp_from_grid(const Grid& grid, const Footprints& footprints, const CellSet& cells);

/// Each distinct tile type in it, in reading order.
std::vector<Id> tiles_in(const Stamp& stamp);

} // namespace ledge::editor
