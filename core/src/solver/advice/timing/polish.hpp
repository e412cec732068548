// Plays a route again from its start, and changes each action on the way where the route can still be followed. Where
// it cannot after all, the latest changes are undone, so the result always reaches the goal.
#pragma once

#include "solver/advice/timing/adapt.hpp"

namespace ledge::detail {

/// Without the actions that the run does not need, and with plain walks and waits where they do as well.
[[nodiscard]] Route tidied(const Route& route, Freedom freedom);

/// Begins with other inputs, which end near the route's moment at `tick`, and follows the route from there. Nothing if
/// it cannot be followed.
[[nodiscard]] std::optional<Route> spliced(const Route& route, std::span<const Input> inputs, std::int64_t tick);

/// With each action in the middle of its window.
[[nodiscard]] Route centred(const Route& route);

} // namespace ledge::detail
