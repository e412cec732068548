// What a gesture leaves in the cells that it covers. Tiles never overlap: a new one removes those that it touches.
#pragma once

#include "tools/cells/stamp.hpp"

namespace ledge::editor {

/// Removes every tile that `cells` touch.
void erase_cells(Grid& grid, const Footprints& footprints, const CellSet& cells);

/// Repeats the stamp over `cells`, with one copy's top left at `origin`. A large tile goes only where it fits whole.
void stamp_cells(Grid& grid, const Footprints& footprints, const CellSet& cells, const Stamp& stamp, CellPoint origin);

/// Gives each cell one of the stamp's tiles, chosen by `seed` and the place. `density` is the share of cells painted.
/// A large tile may reach outside `cells`, but only over empty ones.
void scatter_cells(Grid& grid, const Footprints& footprints, const CellSet& cells, const Stamp& stamp,
                   std::uint64_t seed, double density);

} // namespace ledge::editor
