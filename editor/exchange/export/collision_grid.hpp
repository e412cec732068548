// What the tiles of a level do when a game begins, flattened for a game with physics of its own.
#pragma once

#include "model/project.hpp"

namespace ledge::editor::exported {

struct CollisionGrid {
    std::string cells; ///< CSV on the level's grid: the bits of the Flags of every shape that touches the cell.
    Image solid;       ///< The level at 1:1, white where a pixel is solid.
};

/// Throws Error if a tile type or the image of a shape is missing.
CollisionGrid collision_grid_of(const Project& project, const Level& level);

} // namespace ledge::editor::exported
