// Short ways to ask the solver about a drawn level.
#pragma once

#include "core/drawn_level.hpp"

#include <ledge/solver.hpp>

namespace ledge::test {

#ifdef __OPTIMIZE__
inline constexpr bool is_optimised = true;
#else
inline constexpr bool is_optimised = false;
#endif

/// Enough for a small level, and little enough that giving up is quick in an unoptimised build.
inline constexpr std::int64_t small_search_steps = 150'000;

/// Whether the proof, written out and read back, reaches the goal on its last tick.
inline bool replays_to_goal(const World& world, const Solution& solution) {
    if (solution.verdict != Verdict::completable || !solution.proof) {
        return false;
    }
    const State end = play_replay(world, parse_replay(format_replay(*solution.proof), "proof"));
    return end.outcome == Outcome::goal && end.tick == solution.proof->ticks();
}

inline testing::AssertionResult is_proved(WorldParts parts, std::int64_t max_steps = default_solver_steps) {
    const World world(std::move(parts));
    const Solution solution = solve(world, {.goal_only = true, .max_steps = max_steps});
    return testing::AssertionResult(replays_to_goal(world, solution))
           << verdict_names[static_cast<std::size_t>(solution.verdict)] << " after " << solution.steps << " steps";
}

inline Verdict quick_verdict(WorldParts parts) {
    return solve(World(std::move(parts)), {.goal_only = true, .max_steps = small_search_steps}).verdict;
}

inline std::vector<std::string> replaced(std::vector<std::string> rows, char letter, char by) {
    for (std::string& row : rows) {
        std::replace(row.begin(), row.end(), letter, by);
    }
    return rows;
}

} // namespace ledge::test
