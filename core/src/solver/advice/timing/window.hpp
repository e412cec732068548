// How much sooner or later one action of a plan can be taken, with the later ones adapted to it.
#pragma once

#include "solver/advice/timing/adapt.hpp"

namespace ledge::detail {

/// In ticks, from the time at which the action is taken.
struct Window {
    int earlier = 0;
    int later = 0;
    bool opens_at_once = false; ///< It works as early as it can be taken at all.

    [[nodiscard]] int width() const { return earlier + later + 1; }
};

class Timing {
public:
    enum class Edge : std::uint8_t { press, release };

    /// The follower is at the start of the plan, and `working` has a time for the action with that index.
    Timing(const Follower& from, const Adapted& working, std::size_t index, Edge edge, const Rejoin& rejoin);

    /// Looks no further than it takes to find a width of `enough`. A player who has merely walked too far or not far
    /// enough may turn back, if `may_turn_back`.
    [[nodiscard]] Window window(int enough, Freedom freedom, bool may_turn_back) const;
    /// The same with each side followed as far as `each_side`.
    [[nodiscard]] Window sides(int each_side, Freedom freedom) const;
    /// The plan with the action moved, for the follower that was given.
    [[nodiscard]] std::optional<Adapted> moved(int ticks, Freedom freedom) const;

private:
    struct Shifted {
        Plan plan;
        Limits limits;
    };

    [[nodiscard]] Shifted shifted(int ticks, Freedom freedom) const;
    [[nodiscard]] bool works(int ticks, Freedom freedom, bool may_turn_back) const;
    [[nodiscard]] bool works_by_turning_back(const Shifted& mistake, std::int64_t time) const;
    /// A flight that comes down elsewhere on the same ground is as good.
    [[nodiscard]] bool works_by_walking_on(const Shifted& mistake, std::int64_t time) const;
    /// The most ticks, from `known` to `most`, by which it can be moved in a direction.
    [[nodiscard]] int extent(int direction, int known, int most, Freedom freedom, bool may_turn_back) const;

    Follower from_;
    Follower near_; ///< Shortly before the action.
    Plan plan_;
    Action action_; ///< With its own cue.
    std::size_t index_;
    Edge edge_;
    Rejoin rejoin_;
    int most_earlier_ = 0;
};

} // namespace ledge::detail
