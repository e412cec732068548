// Lays the tiles of one layer on the map's grid.
#pragma once

#include "exchange/export/tiled/map_tiles.hpp"

namespace ledge::editor::exported {

/// Pieces that share a cell lie in planes one above the other, in the order of drawing.
struct TilePlanes {
    Point offset;
    std::vector<std::vector<Gid>> planes; ///< At least one.
};

/// Throws Error if a map would have more cells than an export holds.
void require_room_for_planes(const Level& level, std::int64_t planes);

/// `earlier_planes` is the number that the map has already. Throws Error.
TilePlanes planes_of(const Project& project, const Level& level, const Layer& layer, MapTiles& tiles,
                     std::int64_t earlier_planes);

} // namespace ledge::editor::exported
