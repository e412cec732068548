// Carries out reactions. It waits for the end of the tick, so that nothing comes or goes during a move.
#pragma once

#include "motion/turn.hpp"

namespace ledge::detail {

/// Runs the timers and the reactions that the tick set off, and then makes room for the player.
void finish_logic(Turn& turn);

/// Pushes the player out of whatever has appeared round them, by the shortest clear way. With none they are crushed.
void make_room(Turn& turn);

} // namespace ledge::detail
