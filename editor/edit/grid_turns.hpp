// Flipping and turning stamps on a grid that is not orthogonal, where cells and art go different ways.
#pragma once

#include "edit/excerpt.hpp"

namespace ledge::editor {

struct GridTurn {
    /// Where the straight steps (1, 0) and (0, 1) go.
    CellPoint x{1, 0};
    CellPoint y{0, 1};
    Orientation art; ///< Art is mirrored with its cells, but stays upright when they are turned.

    [[nodiscard]] CellPoint operator()(CellPoint step) const {
        return {step.x * x.x + step.y * y.x, step.x * x.y + step.y * y.y};
    }
    [[nodiscard]] CellRect bounds_of(CellRect cells) const;
};

/// For a flip, or for one of the two turns, which is by one side of a cell: 60° on hexagons.
GridTurn turn_on(const GridShape& shape, Orientation orientation);

/// The cells that hold a tile or the middle of an entity.
CellSet filled_cells(const Project& project, const Excerpt& excerpt);

/// The excerpt as it is to lie on `grid`. It is cut to `kept`, which is of the turned cells.
Excerpt turned_on(const Project& project, const Excerpt& excerpt, const GridGeometry& grid, const GridTurn& turn,
                  CellRect kept);

} // namespace ledge::editor
