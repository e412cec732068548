// Turns what a Pursuit has reached into the legs of an Exploration.
#pragma once

#include "solver/room/exploration.hpp"

namespace ledge::detail::search {

/// Those that end in a change, and the landings.
void add_ending_legs(Trials& trials, Pursuit& pursuit, Exploration& exploration);

/// Those to ground with no way back, and to tokens. It also finds the exploration's home.
void add_wandering_legs(Trials& trials, Pursuit& pursuit, Exploration& exploration);

} // namespace ledge::detail::search
