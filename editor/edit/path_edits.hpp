// Edits to an entity's path. Points are places of the entity's top left, in pixels of the level.
#pragma once

#include "model/entities/entity.hpp"
#include "model/grid_geometry.hpp"

#include <ledge/world.hpp>

namespace ledge::editor {

/// The places that the entity visits, in order. There is always one, where it stands.
std::vector<Point> path_points(const Entity& entity);

/// The line from one of those places to the next, which is curved if the path is.
std::vector<WorldPoint> segment_points(const Entity& entity, std::size_t from);

/// Adds a waypoint at the end. With `right_angles`, a corner goes before it if one is needed.
void append_waypoint(Entity& entity, Point point, bool right_angles, const GridGeometry& grid = {});

/// Afterwards the new waypoint has that index, which is at least 1.
void insert_waypoint(Entity& entity, std::size_t index, Point point);

/// With `right_angles`, the neighbours slide along so that level and upright segments stay so.
void move_waypoint(Entity& entity, std::size_t index, Point point, bool right_angles, const GridGeometry& grid = {});

void remove_waypoint(Entity& entity, std::size_t index);

/// It is walked the other way, with the same waits and speeds in the same places. A loop keeps its start.
void reverse_path(Entity& entity);

/// Replaces each blocked segment by a way around the obstacle. Returns how many are still blocked.
std::size_t route_around_solids(Entity& entity, const World& world);

} // namespace ledge::editor
