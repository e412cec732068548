// Names what stops the player, from the first stretch of a planned way that needs changes.
#pragma once

#include "solver/advice/fixing/planner.hpp"

namespace ledge::detail {

/// The first hop needs a change.
[[nodiscard]] Obstacle obstacle_on(Site& site, std::span<const Hop> hops);

} // namespace ledge::detail
