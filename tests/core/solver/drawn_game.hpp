// Small games for the whole-game solver, and the checks that each of its answers must pass.
#pragma once

#include "core/logic/logic_level.hpp"
#include "core/solver/solving.hpp"

#include <ledge/game_solver.hpp>

namespace ledge::test {

/// Enough for a small game, and little enough that giving up is quick.
inline constexpr std::int64_t small_game_steps = 4'000'000;

class DrawnGame {
public:
    /// Those without an id are numbered from 1.
    explicit DrawnGame(std::vector<WorldParts> parts);
    explicit DrawnGame(const WorldParts& only) : DrawnGame(std::vector{only}) {}

    std::vector<World> worlds;

    [[nodiscard]] const World& first() const;
    [[nodiscard]] LevelSource source() const;
    /// Written out and read back first.
    [[nodiscard]] Journey play(const Replay& replay) const;

    /// These fail the test unless each run in the answer replays as it says.
    [[nodiscard]] GameSolution solved(GameSolver& solver, GameOptions options) const;
    [[nodiscard]] GameSolution mapped(std::int64_t max_steps = small_game_steps) const;
    [[nodiscard]] GameSolution proved(std::int64_t max_steps = small_game_steps) const;
    [[nodiscard]] Verdict verdict() const { return proved().verdict; }
};

/// A door in a cell, to an entity of a level or, with 0, to its start.
WorldEntity door_to(std::uint64_t level, std::uint64_t entity, GridPlace cell, std::uint64_t id = 0);

/// On that many threads.
ParallelFor threads(int count);

} // namespace ledge::test
