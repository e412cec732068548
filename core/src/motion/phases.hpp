// The parts of a tick, which `step` runs in this order.
#pragma once

#include "motion/turn.hpp"

namespace ledge::detail {

/// The nearest place at which the player fits; `position` itself if it is free.
[[nodiscard]] std::optional<Vector> nearest_free_place(const Scene& scene, Vector position);

/// Lets the entities that moved in this tick carry, push, crush and touch the player.
void meet_moving_entities(Turn& turn);

/// The input as the controls read it.
struct Buttons {
    int x = 0; ///< -1, 0 or 1.
    int y = 0;
    bool jump_held = false;
    bool jump_pressed = false;
    bool dash_pressed = false;
};

void control_platformer(Turn& turn, const Buttons& buttons);
void control_top_down(Turn& turn, const Buttons& buttons);

/// Returns whether the timer was still running.
inline bool count_down(std::uint16_t& ticks) {
    if (ticks == 0) {
        return false;
    }
    --ticks;
    return true;
}

} // namespace ledge::detail
