// What conveyors, wind and moving ground add to the player's own speed.
#pragma once

#include "motion/turn.hpp"

namespace ledge::detail {

struct Push {
    Vector speed;
    Vector distance; ///< In this tick. It ends where the belt or the wind does.
};

/// A conveyor's and the wind's add up. Of several of a kind, the strongest in each direction counts.
[[nodiscard]] Push find_push(const Turn& turn);

[[nodiscard]] inline Push push_on(const Turn& turn) {
    return turn.data.near.flags.any_of(pushers) ? find_push(turn) : Push{};
}

/// The speed of the platform and the conveyor on which the player stands in a platformer.
[[nodiscard]] Vector speed_of_ground(const Turn& turn);

/// The most that pushes and moving ground can add to a tick's move, on either axis.
[[nodiscard]] Fixed fastest_push(const WorldData& data);

} // namespace ledge::detail
