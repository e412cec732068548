// Edits to where levels lie in the world: moving them, changing their floor, and adding rooms beside others.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

inline constexpr int farthest_floor = 9999; ///< Either way from 0.

/// Pixels by which levels move: a cell of the world's grid, or else a tile.
Size world_step(const Project& project);

void move_levels(Project& project, const std::vector<Id>& levels, Point by);
void change_floor(Project& project, const std::vector<Id>& levels, std::int64_t by);

/// Moves the levels to the right together, by whole steps, until none touches another level of its floor.
void move_apart(Project& project, const std::vector<Id>& levels);

/// Adds an empty level over `area`, in pixels of the world, with the floor, layers and settings of `model`. If that is
/// unreadable, it has the default ones. Throws Error past the size limit.
void add_room(Project& project, Id id, Rect area, Id model);

/// Adds a copy of each, and returns the copies. They lie to each other as the originals do, and apart from all others.
std::vector<Id> duplicate_levels(Project& project, const std::vector<Id>& levels);

} // namespace ledge::editor
