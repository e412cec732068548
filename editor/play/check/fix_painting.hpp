// Turns a fix, which knows only kinds of cells, into the project's own tiles.
#pragma once

#include "model/project.hpp"

#include <ledge/fixes.hpp>

namespace ledge::editor {

/// The level in which a cell of this one's grid lies, and the cell there. Beyond the sides, that is a neighbour.
std::pair<Id, CellPoint> home_of_cell(const Project& project, Id level, GridPlace cell);

/// Ground is painted with the nearest plain tile of its kind, on that tile's layer. Where the level has none, it is one
/// of the project's or else a Block. Throws Error if it would have to erase from a locked layer, or no layer collides.
void paint_fix(Project& project, Id advised, std::span<const CellChange> changes);

} // namespace ledge::editor
