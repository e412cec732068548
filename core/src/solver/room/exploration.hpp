// Where a run can go from one place before anything changes: its legs, each with the buttons that play it.
#pragma once

#include "solver/room/pursuit.hpp"

namespace ledge::detail::search {

struct Leg {
    /// One that is `open` changes nothing, and leads to ground from which no way back was found.
    Ending ending = Ending::onward;
    Changes changes;
    std::uint64_t digest = 0; ///< As in a History.
    std::uint64_t token = 0;  ///< One that it takes on the way.
    /// It has no course: it fetches each token in `changes`, and comes back to one of `cells`.
    bool is_a_sweep = false;
    std::shared_ptr<const Place> place;
    std::vector<GridPlace> cells; ///< In the place's level. Ending in any of them is as good.
    Course course;
    std::int64_t ticks = 0;
    std::uint64_t key = 0; ///< Names it for as long as its level is unchanged.
};

/// Something to head for: any of some things, or an opening to a neighbour.
struct Target {
    Area area;
    std::vector<std::uint64_t> things;
    bool is_goal = false;
};

/// How hard to look.
struct Effort {
    /// At 0 it only heads for what it sees. From 1 it also tries everything roughly, and uses one more resolution each.
    int depth = 0;
    std::int64_t patience = 0;       ///< On the way to a target.
    std::int64_t rough_patience = 0; ///< When trying everything roughly.
    std::int64_t blind_patience = 0; ///< When trying everything at the finer resolutions.
    bool maps = false;               ///< It also finds the legs that are `open`.
    bool stops_at_goal = false;
    std::vector<Target> items; ///< More targets.
};
inline constexpr int deepest = resolution_count - 1;

struct Exploration {
    std::vector<Leg> legs;
    ReachMap footing;                   ///< The cells of the level in which the player had it.
    std::vector<std::uint64_t> touched; ///< Keys of things.
    GridPlace start;
    /// Set if the start is settled. Two explorations with the same one, that each lead to the other, have the same
    /// legs.
    std::optional<std::uint16_t> timers;
    int depth = 0;
    bool is_mapped = false;
    bool is_doubtful = false; ///< It missed a target, or met a race against time.
    bool ran_out = false;
};

/// What is in the way of a run from this state until its next leg.
[[nodiscard]] CellMap guide_map(const Atlas& atlas, const Level& level, const Scene& scene);

[[nodiscard]] Exploration explore(Trials& trials, const Place& place, const Inventory& inventory, const Effort& effort);

/// In its own level.
[[nodiscard]] GridPlace own_cell(const RoomGraph& graph, const Node& node);
[[nodiscard]] bool are_beside(GridPlace one, GridPlace other, bool counts_corners);

} // namespace ledge::detail::search
