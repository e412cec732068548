// What there is at all in a level, so that a tick need not look for the rest.
#pragma once

#include <ledge/world.hpp>

#include <algorithm>

namespace ledge::detail {

inline constexpr Flags pushers{Flag::conveyor, Flag::wind};

struct Contents {
    Flags flags;
    Flags moving_flags;
    bool has_friction = false; ///< Whether anything has other than plain grip.
    Fixed top_push_speed = 0;  ///< Of conveyors and wind, in tiles per second.
    Fixed top_ride_speed = 0;  ///< Of what travels and carries, in pixels per tick.

    /// Notes the numbers of a tile or an entity that has those flags.
    void add_surface(const Surface& surface, Flags its_flags) {
        has_friction = has_friction || surface.friction != one_pixel;
        top_push_speed = std::max(top_push_speed, its_flags.any_of(pushers) ? surface.push_speed : 0);
    }

    void add(const Contents& other) {
        flags.add(other.flags);
        moving_flags.add(other.moving_flags);
        has_friction = has_friction || other.has_friction;
        top_push_speed = std::max(top_push_speed, other.top_push_speed);
        top_ride_speed = std::max(top_ride_speed, other.top_ride_speed);
    }
};

} // namespace ledge::detail
