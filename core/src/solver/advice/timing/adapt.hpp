// Makes a plan work again after one of its actions has changed, the way a player would: by taking the later ones a
// little sooner or later, and by correcting a jump in the air.
#pragma once

#include "solver/advice/timing/follower.hpp"

namespace ledge::detail {

enum class Freedom : std::uint8_t {
    cues,    ///< The actions only go by their cues.
    timing,  ///< They may also come sooner or later, and a jump may be held for longer or less long.
    actions, ///< A flight may also gain a stop, an air jump or a dash.
};

/// A plan that leads back onto the route.
struct Adapted {
    Plan plan;
    std::vector<std::int64_t> times; ///< As in an Attempt.
};

struct Limits {
    Freedom freedom = Freedom::timing;
    std::size_t fixed = 0;                   ///< So many of the first actions keep their time.
    std::optional<std::size_t> fixed_length; ///< The index of a press that keeps its length too.
};

/// The follower is at the start of the plan.
[[nodiscard]] std::optional<Adapted> adapt(const Follower& from, Plan plan, const Rejoin& rejoin, const Limits& limits);

} // namespace ledge::detail
