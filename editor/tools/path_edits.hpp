// Edits to an entity's path. Points are places of the entity's top left, in pixels of the level.
#pragma once

#include "model/entity.hpp"

namespace ledge::editor {

/// The places that the entity visits, in order. There is always one, where it stands.
std::vector<Point> path_points(const Entity& entity);

/// Adds a waypoint at the end. With `right_angles`, a corner goes before it if one is needed.
void append_waypoint(Entity& entity, Point point, bool right_angles);

/// Afterwards the new waypoint has that index, which is at least 1.
void insert_waypoint(Entity& entity, std::size_t index, Point point);

/// With `right_angles`, the neighbours slide along so that level and upright segments stay so.
void move_waypoint(Entity& entity, std::size_t index, Point point, bool right_angles);

void remove_waypoint(Entity& entity, std::size_t index);

} // namespace ledge::editor
