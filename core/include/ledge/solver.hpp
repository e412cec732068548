// Searches button presses through `step` for a run that finishes a level, and for where the player can get.
#pragma once

#include <ledge/reach_map.hpp>
#include <ledge/replay.hpp>

#include <functional>

namespace ledge {

enum class Verdict : std::uint8_t {
    completable,    ///< A run was found, and replaying it from the start reached the goal.
    impossible,     ///< It is certain that no run reaches the goal.
    no_route_found, ///< The search ended without a run. This is not a proof.
    no_goal,        ///< The level has nothing to reach.
};
inline constexpr std::array<std::string_view, 4> verdict_names{"completable", "impossible", "no-route-found",
                                                               "no-goal"};

enum class ItemKind : std::uint8_t { coin, sign, door };
inline constexpr std::array<std::string_view, 3> item_kind_names{"coin", "sign", "door"};

struct Item {
    ItemKind kind = ItemKind::coin;
    Thing thing;
    Area box;       ///< Pixels, at the first tick.
    GridPlace cell; ///< Of the box's middle.

    bool operator==(const Item&) const = default;
};

inline constexpr std::int64_t default_solver_steps = 32'000'000;
inline constexpr std::size_t max_listed_items = 1000;

struct SolveOptions {
    /// Stops at the verdict, and lists no items or traps.
    bool goal_only = false;
    /// Its buttons are tried first.
    std::optional<Replay> previous;
    /// The most calls of `step`. A search that reaches nothing new gives up after a fixed share of them.
    std::int64_t max_steps = default_solver_steps;
    /// Asked on the calling thread, after every few hundred steps or as much other work. True ends the search.
    std::function<bool()> cancelled;
    /// The entities at which the player may arrive, as a door's `door_entity` names them; 0 is the level's start.
    /// A proof starts at the first, and the others add to the map. None means the level's start.
    std::vector<std::uint64_t> entrances;
    /// In place of the first entrance, with all that it holds and remembers. The proof's holds are then to be played
    /// from this state.
    std::optional<State> start;
};

struct Solution {
    /// If so, nothing else here is set.
    bool cancelled = false;
    Verdict verdict = Verdict::no_route_found;
    /// The bound on work or memory ended a search that found no proof.
    bool ran_out = false;
    /// Set if the level is completable. It ends on the tick that reaches the goal. If it takes a door within the level
    /// or dies, it has `scope game`.
    std::optional<Replay> proof;
    /// The proof needs timing finer than a twentieth of a second, and no easier one was found.
    bool tight = false;
    /// The cells that the player's box was seen in.
    ReachMap reach;
    /// The player's box, in pixels, where it came nearest to a goal that it did not reach.
    std::optional<Area> closest;

    /// Whether the whole level was explored within the bounds on work and memory. Only then are the following set.
    bool mapped = false;
    /// Things that the search never touched, up to `max_listed_items`. A suspicion, as the search is pruned.
    std::vector<Item> unreached;
    std::int64_t unreached_count = 0; ///< Including those that are not listed.
    /// One cell of each place in which the player can stand, and from which no way was found to finish, to die or to
    /// return to an entrance. Also a suspicion.
    std::vector<GridPlace> traps;

    std::int64_t steps = 0; ///< The work that the search took.
};

/// The same World and options give the same Solution on every machine.
[[nodiscard]] Solution solve(const World& world, const SolveOptions& options = {});

} // namespace ledge
