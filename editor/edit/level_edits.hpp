// Edits to a level as a whole, which change its size.
#pragma once

#include "model/project.hpp"

#include <ledge/geometry.hpp>

namespace ledge::editor {

/// Makes `area`, in tiles, the level's new bounds. It may reach outside the old ones. Entities move with the cells.
/// Throws Error past the size limit.
void resize_level(Level& level, CellRect area);

/// The same, but entities that end up outside are removed. `project` gives their sizes.
void crop_level(Level& level, const Project& project, CellRect area);

/// Pixels. A splice takes a layer's cells where they are shown, which is this far from where they are stored.
Point offset_in_whole_cells(const Layer& layer);

/// Inserts `count` empty columns or rows before the one at `at`, or if `count` is negative, deletes that many from
/// there with the entities in them. Throws Error past the size limit, or if that would split a layer's cells.
void splice_level(Level& level, const Project& project, Axis axis, int at, int count);

/// A level with the same size, settings, layers and backdrops, and nothing painted or placed.
Level blank_copy(Level level);

} // namespace ledge::editor
