// How far a body can go along one axis. The whole way is examined, so nothing is missed at any speed.
#pragma once

#include "motion/pieces.hpp"

namespace ledge::detail {

inline constexpr Flags solids{Flag::solid};
inline constexpr Flags floors{Flag::solid, Flag::one_way};

struct Obstacles {
    Flags flags = floors;                ///< One-way ground and the tops of ladders stop only what comes down on them.
    const WorldEntity* except = nullptr; ///< The entity that is carrying or pushing the body.
};

/// What the player stands on and is stopped by in this world's mode.
[[nodiscard]] inline Obstacles player_obstacles(const WorldData& data) {
    return {data.is_platformer() ? Flags{Flag::solid, Flag::one_way, Flag::ladder} : floors};
}

struct Clearance {
    Fixed distance = 0; ///< Signed, and no further than was asked.
    bool blocked = false;
    bool by_mask = false; ///< The obstacle is not a box, so it may be a slope.
};

[[nodiscard]] Clearance clearance(const Scene& scene, const Body& body, Axis axis, Fixed distance,
                                  const Obstacles& obstacles);

/// Whether anything with one of `flags` has a pixel in `area`.
[[nodiscard]] bool has_any(const Scene& scene, const Area& area, Flags flags);

/// Like `is_free`, but blocking NPCs, which may pass through the player, do not count.
[[nodiscard]] bool player_fits(const Scene& scene, const Area& area);

/// The signed distance at which the body's leading side meets `area`.
[[nodiscard]] inline Fixed distance_to(const Body& body, Axis axis, int direction, const Area& area) {
    const int forward = axis == Axis::x ? area.x - body.size.width : area.y - body.size.height;
    const int backward = axis == Axis::x ? area.right() : area.bottom();
    return to_fixed(direction > 0 ? forward : backward) - body.position[axis];
}

} // namespace ledge::detail
