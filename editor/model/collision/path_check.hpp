// Finds where a path runs through something solid, and a way around it. Other things that move are no obstacle.
#pragma once

#include "base/geometry.hpp"

#include <ledge/world.hpp>

#include <optional>

namespace ledge::editor {

/// The segments on which the entity's box would cross a solid. Segment N leaves waypoint N; that of a loop's last
/// waypoint leads to its first.
std::vector<std::size_t> blocked_segments(const World& world, const WorldEntity& entity);

/// The corners of a short way at right angles that replaces a segment, measured as waypoints are. There is none if an
/// end of the segment is inside a solid, or no way is found within 32 tiles of it.
std::optional<std::vector<Point>> find_detour(const World& world, const WorldEntity& entity, std::size_t segment);

} // namespace ledge::editor
