// The grids that a new project or level can have, and the movement that suits each.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

struct GridChoice {
    std::string_view name; ///< On the command line.
    std::string_view label;
    GridKind kind = GridKind::orthogonal;
    bool by_columns = false;
    Size usual_tile;

    /// With the usual proportions at that size of tile.
    [[nodiscard]] GridShape shape_for(Size tile) const;
    /// The cell under a piece of art, which may be taller than that.
    [[nodiscard]] Size cell_under(Size art) const;
};

/// The orthogonal one is the first.
std::span<const GridChoice> grid_choices();
const GridChoice& choice_of(const GridShape& shape);

/// Seen from above, with a player who fits between two walls that are one cell apart.
Movement movement_for(const GridShape& shape, Size tile);

/// Gives the level that movement, unless its grid is of the kind that the project's own settings are for.
void suit_movement_to_grid(Level& level, const Project& project);

} // namespace ledge::editor
