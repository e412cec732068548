// Editing placed tiles along with cells. Each counts as lying in the cells whose middles it covers, or in the nearest
// ones if it is outside the grid. A stamp is given as a layer here, so that it can hold both.
#pragma once

#include "model/footprints.hpp"

#include <functional>

namespace ledge::editor {

using PlacedTiles = Shared<std::vector<PlacedTile>>;

/// Those that `cells` touch, measured from the top left of the cells' bounds.
PlacedTiles copy_placed(const Layer& layer, const Footprints& footprints, const CellSet& cells);

void erase_placed(Layer& layer, const Footprints& footprints, const CellSet& cells);
/// Removes those that a tile of `cover` touches.
void erase_placed_under(Layer& layer, const Footprints& footprints, const Grid& cover);

/// Those of a stamp, when it is flipped or turned as one picture.
PlacedTiles oriented_placed(const Layer& stamp, const Footprints& footprints, Orientation orientation);

/// Repeats the stamp's placed tiles over `cells`, with one copy's top left at `origin`. They replace the placed tiles
/// that they touch, but not the tiles in the cells.
void stamp_placed(Layer& layer, const Footprints& footprints, const CellSet& cells, const Layer& stamp,
                  CellPoint origin);

/// The cells of a stamp in which a placed tile starts.
CellSet cells_with_placed(const Layer& stamp, const Footprints& footprints);

/// Gives each of `cells` the placed tiles that start in the cell of the stamp which `choose` names for it, if any.
void scatter_placed(Layer& layer, const Footprints& footprints, const CellSet& cells, const Layer& stamp,
                    const std::function<std::optional<CellPoint>(CellPoint)>& choose);

/// The layer's cells as they look within `area`: each with the uppermost tile that lies in it.
Grid uppermost_tiles(const Layer& layer, const Footprints& footprints, CellRect area);

/// The cell at a point. If that is empty and a placed tile reaches over the point, it is a cell of that tile.
CellPoint cell_pointed_at(const Layer& layer, const Footprints& footprints, WorldPoint point);

} // namespace ledge::editor
