// Where the levels round a joined one lie, and what their edges do. An edge applies where no neighbour is.
#pragma once

#include "world/world_data.hpp"

namespace ledge::detail {

/// The neighbour that is nearest to a pixel, or null if the level itself is.
[[nodiscard]] const WorldData::Neighbour* neighbour_at(const WorldData& data, Area::Corner pixel);

/// Whether the area is in no level, and wholly past a deadly side of the nearest.
[[nodiscard]] bool is_past_deadly_edge(const WorldData& data, const Area& area);

/// Whether no part of the area is past a wall or a deadly side, or under a level.
[[nodiscard]] bool is_safe_from_edges(const WorldData& data, const Area& area);

/// Whether they overlap along an axis. For a barrier, which has no thickness, that is lying across it.
[[nodiscard]] constexpr bool cross_on(Axis axis, const Area& one, const Area& other) {
    return axis == Axis::x ? one.x < other.right() && other.x < one.right()
                           : one.y < other.bottom() && other.y < one.bottom();
}

[[nodiscard]] inline bool is_within_walls(const WorldData& data, const Area& area) {
    return area.clipped(data.walls) == area && std::ranges::none_of(data.barriers, [&](const Area& barrier) {
               return cross_on(Axis::x, barrier, area) && cross_on(Axis::y, barrier, area);
           });
}

} // namespace ledge::detail
