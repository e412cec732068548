// The part of a layer that goes into one room of a cut level.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// Shares out one layer's cells, placed tiles and picture, but not its entities.
class LayerCutter {
public:
    /// The project, the level and the layer must outlive it. `rooms` has a cell for each room. Throws Error if a cut
    /// would go through the layer's cells.
    LayerCutter(const Project& project, const Level& level, const Layer& layer, GridGeometry rooms);

    /// The layer of the room in that column and row, which is `area` of the level's pixels.
    [[nodiscard]] Layer part_in(CellPoint room, Rect area) const;

private:
    /// Pixels of the level that the tile's art may cover, if the top left of its cells is at `tile.position`.
    [[nodiscard]] Rect art_of(const PlacedTile& tile) const;
    [[nodiscard]] std::vector<PlacedTile> overhanging_tiles(CellRect cells, Rect area) const;

    const Project& project_;
    const Level& level_;
    const Layer& layer_;
    int reach_ = 0; ///< The most cells that lie between a tile's anchor and any of its art.
    std::map<std::pair<int, int>, std::vector<PlacedTile>> placed_; ///< By the column and the row of a room.
};

/// The rooms that `area` touches or, if it is outside the level, the nearest.
CellRect rooms_under(Rect area, const Level& level, GridGeometry rooms);

} // namespace ledge::editor
