// Flattens a level into one symbol for each cell, as text or as CSV.
#pragma once

#include "model/project.hpp"

namespace ledge::editor::exported {

struct GridFiles {
    std::string cells;
    std::string legend; ///< JSON text: the symbols that the defaults would not read back as they were meant.
};

/// These throw Error if the level is unreadable or holds a tile that the project lacks.
GridFiles text_grid(const Project& project, const Level& level);
GridFiles csv_grid(const Project& project, const Level& level);

} // namespace ledge::editor::exported
