// The cells that each painting gesture covers.
#pragma once

#include "model/footprints.hpp"

namespace ledge::editor {

/// From one cell to another, both included, with no gaps. They are straight ones.
std::vector<CellPoint> line_cells(CellPoint from, CellPoint to, const GridShape& grid = {});

/// The ellipse that fits the rectangle, filled.
CellSet ellipse_cells(CellRect area);

/// The cells of a shape that have a side on its edge.
CellSet outline_of(const CellSet& shape, const GridGeometry& grid = {});

/// Says whether a cell counts as the same as the one at which a flood began.
using CellMatch = std::function<bool(Cell)>;

/// The matching cells inside `limit` that are joined to `start` by their sides. A large tile counts in all its cells.
CellSet flood_cells(const Grid& grid, const Footprints& footprints, CellPoint start, const CellSet& limit,
                    const CellMatch& matches, const GridGeometry& geometry = {});

/// Every matching cell inside `limit`, joined or not.
CellSet matching_cells(const Grid& grid, const Footprints& footprints, const CellSet& limit, const CellMatch& matches);

} // namespace ledge::editor
