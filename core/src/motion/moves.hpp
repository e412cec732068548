// Ways of moving that go further than a plain sweep: over slopes, round corners and into narrow gaps.
#pragma once

#include "motion/turn.hpp"

namespace ledge::detail {

/// Moves along the ground, up and down its slopes. Returns whether a wall ended the move.
bool walk(Turn& turn, Fixed distance);

/// Moves sideways through the air, riding up a slope that is in the way. Returns whether a wall ended the move.
bool drift(Turn& turn, Fixed distance);

/// Moves along a wall that the player pushes toward, `push` being -1, 0 or 1 on the other axis, and turns into an
/// opening that would otherwise be skipped within the tick.
Clearance move_along_wall(Turn& turn, Axis axis, Fixed distance, int push);

/// The shortest sideways move, of at most `reach`, that clears a corner ahead. If `side` is not 0, it is to that side.
[[nodiscard]] std::optional<Fixed> find_slip(const Turn& turn, Axis axis, int direction, Fixed reach, int side);

/// Moves, and slips round a corner at once if one is in the way. Returns whether the move was still cut short.
bool move_round_corner(Turn& turn, Axis axis, Fixed distance, Fixed reach, int side);

/// The friction of the grippiest thing with one of `flags` in `area`, or plain ground's if there is none.
[[nodiscard]] Fixed grip_in(const Turn& turn, const Area& area, Flags flags);

/// The next velocity on one axis: input adds to it, and friction takes it away. `grip` scales both.
[[nodiscard]] Fixed steered(const Turn& turn, Axis axis, Fixed target, Fixed grip);

} // namespace ledge::detail
