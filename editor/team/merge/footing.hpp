// What stands on what in a level, for telling whether the sides' changes still fit together.
#pragma once

#include "model/footprints.hpp"
#include "team/merge/cell_merge.hpp"

namespace ledge::editor::merging {

inline constexpr Flags ground_flags{Flag::solid, Flag::one_way};

struct ActingTile {
    Id layer;
    CellRect area;
};

class Footing {
public:
    explicit Footing(const Project& definitions) : definitions_(definitions), footprints_(definitions) {}

    /// The tiles at a pixel that act with any of these flags, on whichever layers.
    [[nodiscard]] std::vector<ActingTile> tiles_at(const Level& level, Point pixel, Flags flags) const;

    /// The middles of the cells that share a side with a tile.
    [[nodiscard]] std::vector<Point> pixels_beside(const Layer& layer, CellPoint place) const;

    /// Where `merged` has what neither side had: a hazard that has lost all its ground, or a start inside a wall.
    [[nodiscard]] std::vector<Doubt> doubts_in(const Level& merged, const Sides<Level>& sides) const;

private:
    [[nodiscard]] bool acts_with(Cell cell, Flags flags) const;
    void doubt_hazard(const Level& merged, const Level& side, const Layer& layer, CellPoint place,
                      std::vector<Doubt>& doubts) const;
    [[nodiscard]] std::vector<ActingTile> walls_around(const Level& level, Id start) const;

    const Project& definitions_;
    Footprints footprints_;
};

} // namespace ledge::editor::merging
