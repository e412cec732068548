// Restates a map's objects and pictures as Tiled measures them on its grid.
#pragma once

#include "exchange/export/tiled/map.hpp"

namespace ledge::editor::exported {

/// They come in the level's pixels. Tiled would slant a box or an ellipse with the grid, so each becomes a polygon.
void measure_as_tiled_does(TiledMap& map);

} // namespace ledge::editor::exported
