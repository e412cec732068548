#include "core/solver/drawn_game.hpp"

#include <atomic>
#include <thread>

namespace ledge::test {

DrawnGame::DrawnGame(std::vector<WorldParts> parts) {
    for (WorldParts& level : parts) {
        level.id = level.id != 0 ? level.id : worlds.size() + 1;
        level.name = "Room " + std::to_string(level.id);
        worlds.emplace_back(std::move(level));
    }
}

const World& DrawnGame::first() const {
    const auto has_start = [](const World& world) {
        return std::ranges::count(*world.parts().entities, Role::player_start, &WorldEntity::role) > 0;
    };
    const auto found = std::ranges::find_if(worlds, has_start);
    return found != worlds.end() ? *found : worlds.front();
}

LevelSource DrawnGame::source() const {
    return [all = worlds](std::uint64_t id) {
        const auto found = std::ranges::find(all, id, [](const World& world) { return world.parts().id; });
        return found != all.end() ? std::optional(*found) : std::nullopt;
    };
}

Journey DrawnGame::play(const Replay& replay) const {
    EXPECT_TRUE(replay.whole_game);
    return play_game(first(), parse_replay(format_replay(replay), "run"), source());
}

GameSolution DrawnGame::solved(GameSolver& solver, GameOptions options) const {
    for (const World& world : worlds) {
        options.levels.push_back(world.parts().id);
    }
    GameSolution solution = solver.solve(first(), source(), options);
    EXPECT_EQ(solution.proof.has_value(), solution.verdict == Verdict::completable);
    if (solution.proof) {
        const Journey end = play(*solution.proof);
        EXPECT_EQ(end.state().outcome, Outcome::goal);
        EXPECT_EQ(end.ticks(), solution.proof->ticks());
    }
    for (const Skip& skip : solution.skips) {
        EXPECT_EQ(play(skip.run).state().outcome, Outcome::goal) << skip.name;
    }
    for (const SoftLock& lock : solution.soft_locks) {
        EXPECT_EQ(play(lock.run).state().outcome, lock.run.expect);
        EXPECT_NE(lock.run.expect, Outcome::goal);
    }
    return solution;
}

GameSolution DrawnGame::mapped(std::int64_t max_steps) const {
    GameSolver solver;
    return solved(solver, {.max_steps = max_steps});
}

GameSolution DrawnGame::proved(std::int64_t max_steps) const {
    GameSolver solver;
    return solved(solver, {.goal_only = true, .max_steps = max_steps});
}

WorldEntity door_to(std::uint64_t level, std::uint64_t entity, GridPlace cell, std::uint64_t id) {
    return {.id = id,
            .box = tiles(cell.x, cell.y),
            .behaviour = {{Flag::door}},
            .door_level = level,
            .door_entity = entity};
}

ParallelFor threads(int count) {
    return [count](std::size_t tasks, const std::function<void(std::size_t)>& task) {
        std::atomic<std::size_t> next = 0;
        std::vector<std::jthread> workers(count);
        for (std::jthread& worker : workers) {
            worker = std::jthread([&] {
                for (std::size_t index = next++; index < tasks; index = next++) {
                    task(tasks - 1 - index);
                }
            });
        }
    };
}

} // namespace ledge::test
