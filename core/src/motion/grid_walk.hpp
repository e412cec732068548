// Walking in whole steps from cell to cell. A step is remembered by nothing but the player's place and velocity, so a
// player who is off the grid, for whatever reason, walks onto it.
#pragma once

#include "motion/phases.hpp"

namespace ledge::detail {

/// The nearest place on the grid, if nothing is in the way to it, and otherwise the body's own.
[[nodiscard]] Vector snapped_to_grid(const Scene& scene, const Body& body);

/// The body as far as it reaches to read and use things. On a grid, that is the whole of its cells.
[[nodiscard]] Body with_reach(const WorldData& data, const Body& body);

/// Whether a step is under way, in the direction of the player's velocity.
[[nodiscard]] bool is_in_mid_step(const Turn& turn);

/// Goes on with the step that is under way, and begins as many more as the tick has time for.
void walk_on_grid(Turn& turn, const Buttons& buttons);

} // namespace ledge::detail
