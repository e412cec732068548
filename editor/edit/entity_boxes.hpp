// Where an entity type's box lies over its art.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// The smallest part of `area` that holds all of its pixels that show. Empty if there are none.
Rect opaque_bounds(const Image& image, Rect area, std::optional<Color> color_key);

/// The clip that stands for the type: the first that it has, with the walk toward the viewer before the others.
FoundTile portrait_of(const Project& project, const EntityType& type);

/// In pixels from the top left of the portrait's art. The player's box is that of the project's movement.
Rect box_over_art(const Project& project, const EntityType& type);

/// Its entities keep their feet in place, and a platform its top left. Throws Error if the type has no art.
void set_box_over_art(Project& project, Id id, Rect box);

enum class Fit : std::uint8_t {
    whole,
    feet, ///< The lower part, at most a tile in size, so that a tall figure can walk between walls seen from above.
};

/// To the pixels that show. A platform keeps its length. Throws Error if none show.
void fit_to_sprite(Project& project, Id id, Fit fit);

} // namespace ledge::editor
