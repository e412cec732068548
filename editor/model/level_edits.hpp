// Edits to a level as a whole: its size and its layers.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// Makes `area`, in tiles, the level's new bounds. It may reach outside the old ones. Entities move with the cells.
/// Throws Error past the size limit.
void resize_level(Level& level, CellRect area);

/// Adds an empty layer just in front of `above`, or in front of all if that is none. Throws Error past the limit.
void add_layer(Level& level, LayerKind kind, Id id, Id above);

} // namespace ledge::editor
