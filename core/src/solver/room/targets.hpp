// Leads a Pursuit to each thing in a level that could end a leg.
#pragma once

#include "solver/room/exploration.hpp"

namespace ledge::detail::search {

/// Returns whether it found them all, or the goal if that is enough.
bool visit_targets(Trials& trials, Pursuit& pursuit, const Effort& effort);

} // namespace ledge::detail::search
