// Stamps: the small grids of tiles that a brush holds, and laying them on a layer.
#pragma once

#include "model/footprints.hpp"

namespace ledge::editor {

/// Its empty cells leave the layer as it is.
using Stamp = Grid;

Stamp stamp_of(const TileType& type);

/// The tiles of a sheet that `area` touches, laid out as they are on the sheet.
Stamp stamp_from_sheet(const Tileset& tileset, Rect area);

/// The tiles that `cells` touch, whole. Derived cells become painted ones.
Stamp stamp_from_grid(const Grid& grid, const Footprints& footprints, const CellSet& cells,
                      const GridGeometry& geometry = {});

/// Each distinct tile type in it, in reading order, and then those of its placed tiles.
std::vector<Id> tiles_in(const Stamp& stamp, const std::vector<PlacedTile>& placed = {});

/// Removes every tile that `cells` touch.
void erase_cells(Grid& grid, const Footprints& footprints, const CellSet& cells);

/// Repeats the stamp over `cells`, with one copy's top left at `origin`. A large tile goes only where it fits whole.
void stamp_cells(Grid& grid, const Footprints& footprints, const CellSet& cells, const Stamp& stamp, CellPoint origin);

// The origin of these is a straight one. They take in placed tiles too: those of the stamp are laid, and those that are
// painted over are removed.
void erase_tiles(Layer& layer, const Footprints& footprints, const CellSet& cells);
void stamp_tiles(Layer& layer, const Footprints& footprints, const CellSet& cells, const Layer& stamp,
                 CellPoint origin);
/// `tiles` has the layer's size, and stores nothing outside `cells`. A large tile goes only where it fits whole.
void lay_tiles(Layer& layer, const Footprints& footprints, const CellSet& cells, const Grid& tiles);

/// Gives each cell what one of the stamp's cells holds, chosen by `seed` and the place. `density` is the share of cells
/// painted. A large tile may reach outside `cells`, but only over empty ones.
void scatter_tiles(Layer& layer, const Footprints& footprints, const CellSet& cells, const Layer& stamp,
                   std::uint64_t seed, double density);

} // namespace ledge::editor
