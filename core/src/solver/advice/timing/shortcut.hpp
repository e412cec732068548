// Changes that leave a run with fewer actions.
#pragma once

#include "solver/advice/timing/adapt.hpp"

namespace ledge::detail {

/// A run that is being played again, and what it is to do next.
struct Draft {
    Follower follower;
    Plan plan;
    std::size_t planned = 0; ///< The route's actions from this index on come after the plan.

    /// Where the plan's first action, or else the route's next, must lead.
    [[nodiscard]] Rejoin rejoin() const;
    /// Takes the route's actions up to that tick into the plan.
    void extend_to(std::int64_t tick);
};

// Each returns whether it changed the draft.

/// From where the first action is taken, at `time`, walks straight to a later one, and stands if it must wait.
bool take_shortcut(Draft& draft, std::int64_t time, Freedom freedom);
/// Does without the first action, or makes the next change of direction in its place.
bool leave_out_action(Draft& draft, Freedom freedom);

} // namespace ledge::detail
