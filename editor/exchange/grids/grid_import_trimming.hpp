// Takes from a table what is no part of its level. The grid has its `lines`, and its mark 0 is the blank one.
#pragma once

#include "exchange/grids/grid_import.hpp"

namespace ledge::editor {

/// Blank rows are sky in a grid whose empty cells are blank, and accidents in one that has a symbol for them.
void drop_blank_cells(MarkGrid& grid, const Symbols& symbols);

/// A title, a row of headings or a footnote holds nothing but words that no other cell has and nothing explains.
/// Returns a note for each.
std::vector<std::string> drop_captions(MarkGrid& grid, const Symbols& symbols, const Project& project);

} // namespace ledge::editor
