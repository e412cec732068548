// The line that an entity's path follows, straight or curved, as the simulation travels it.
#pragma once

#include <ledge/geometry.hpp>
#include <ledge/terms.hpp>

#include <cstddef>
#include <vector>

namespace ledge {

/// In pixels from the entity's own place, like a Waypoint.
using CurvePoint = BasicPoint<double, PixelSpace>;

/// The line from the waypoint at index `from` to the next, which after the last is the first. It begins and ends
/// exactly on the two, and has no other points unless the path is curved.
[[nodiscard]] std::vector<CurvePoint> path_segment(const Path& path, std::size_t from);

/// All the segments as one line, which for a loop ends where it began.
[[nodiscard]] std::vector<CurvePoint> path_curve(const Path& path);

} // namespace ledge
