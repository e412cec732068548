// Plays a route again from its start, and changes each action on the way where the route can still be followed. Where
// it cannot after all, the latest changes are undone, so the result always reaches the goal.
#pragma once

#include "solver/advice/adapt.hpp"

namespace ledge::detail {

/// Without the actions that the run does not need, and with plain walks and waits where they do as well.
[[nodiscard]] Route tidied(const Route& route, Freedom freedom);

/// With each action in the middle of its window.
[[nodiscard]] Route centred(const Route& route);

} // namespace ledge::detail
