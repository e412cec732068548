// Turns a fix, which knows only kinds of cells, into the project's own tiles.
#pragma once

#include "model/project.hpp"

#include <ledge/fixes.hpp>

namespace ledge::editor {

/// Ground is painted with the nearest plain tile of its kind, on that tile's layer. Where the level has none, it is one
/// of the project's or else a Block. Throws Error if it would have to erase from a locked layer, or no layer collides.
void paint_fix(Project& project, Id level, std::span<const CellChange> changes);

} // namespace ledge::editor
