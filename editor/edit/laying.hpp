// Taking a shape out of a grid, and laying one grid's tiles over another's.
#pragma once

#include "model/footprints.hpp"

namespace ledge::editor {

/// The cells as rectangles that do not overlap. No chunk that they cover is cut apart, however ragged their rim.
std::vector<CellRect> chunk_rectangles(const CellSet& cells);

/// The grid with nothing but what it stores in those cells.
Grid masked(const Grid& grid, const CellSet& cells);

/// A grid of the size of the cells' straight bounds, with what `grid` stores in those cells.
Grid cut_out(const Grid& grid, const CellSet& cells, const GridGeometry& geometry = {});

/// Reads a window of straight coordinates row by row. Beyond the grid, the nearest cell goes on.
void read_straight(const Grid& grid, const GridGeometry& geometry, CellRect window, std::span<Cell> cells);

/// Around those of `chunks` that lie on each page. Searching these is quicker than searching around each chunk.
std::vector<CellRect> joined_by_page(const std::vector<CellRect>& chunks);

/// Both have the same size. A tile of `upper` removes those that its footprint touches.
void lay_over(Grid& lower, const Grid& upper, const Footprints& footprints);

} // namespace ledge::editor
