// Choosing a grid, with a picture of it.
#pragma once

#include "base/geometry.hpp"

#include <ledge/grid.hpp>

namespace ledge::editor {

/// Choosing another kind also sets the size of a cell: to that under `art` or, with none, to the usual one. The size
/// has a field only if the grid is not orthogonal. Returns whether there can be such a grid.
bool grid_fields(GridShape& shape, Size& cell, Size art = {});

} // namespace ledge::editor
