// Looks for another way than by a tight move, by putting a hazard in that move's path and searching its level again.
#pragma once

#include "solver/advice/timing/route.hpp"

namespace ledge::detail {

class Detours {
public:
    explicit Detours(std::function<bool()> cancelled) : cancelled_(std::move(cancelled)) {}

    /// A route that avoids the move at that tick, and those of all earlier calls.
    [[nodiscard]] std::optional<Route> around(const Route& route, std::int64_t tick);

private:
    std::function<bool()> cancelled_;
    std::map<std::uint64_t, std::vector<Area>> bars_; ///< By level.
};

} // namespace ledge::detail
