// Where Tiled draws the cells and the objects of a map.
#pragma once

#include "model/grid_geometry.hpp"

namespace ledge::editor::tiled_import {

/// An isometric or an oblique map measures its objects along its axes, and any other in the pixels that are drawn.
struct Projection {
    GridShape shape;
    Size tile{1, 1};
    int rows = 0; ///< The map's stated height.

    [[nodiscard]] bool slants() const { return shape.kind == GridKind::isometric || shape.kind == GridKind::oblique; }

    /// From the map's measures to the pixels that are drawn, and back.
    [[nodiscard]] WorldPoint drawn_step(WorldPoint step) const;
    [[nodiscard]] WorldPoint stated_step(WorldPoint pixels) const;
    [[nodiscard]] WorldPoint drawn(WorldPoint place) const { return drawn_zero() + drawn_step(place); }
    [[nodiscard]] WorldPoint stated(WorldPoint pixel) const { return stated_step(pixel - drawn_zero()); }

    /// Tiled's pixel at the top left of a level of that size, which starts with that cell of the map.
    [[nodiscard]] Point level_corner(CellPoint first, Size size) const;

private:
    [[nodiscard]] WorldPoint drawn_zero() const;
};

} // namespace ledge::editor::tiled_import
