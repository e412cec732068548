// Measures the whole-game solver on games of 20 and 200 rooms, on one thread.
#include "core/solver/large_game.hpp"

#include <ledge/game_solver.hpp>

#include <benchmark/benchmark.h>

#include <fstream>

namespace ledge::test {
namespace {

/// `getrusage` would count the memory of the program that started this one.
double peak_bytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return 1024 * kilobytes;
}

class EditedGame {
public:
    explicit EditedGame(std::int64_t rooms) : game_(static_cast<int>(rooms)) {
        for (const WorldParts& room : game_.rooms()) {
            worlds_.emplace_back(room);
        }
    }

    /// Two cells, one above the other, in a room near the middle of the way.
    void paint(int room_offset, GridPlace cell) {
        const int room = static_cast<int>(worlds_.size()) / 2 + room_offset;
        game_.drawings[room][cell.y][cell.x] = game_.drawings[room][cell.y + 1][cell.x] = '#';
        worlds_[room] = World(game_.room(room));
    }

    void solve(benchmark::State& state, GameSolver& solver, bool goal_only) const {
        const GameSolution solution =
            solver.solve(worlds_.front(), [&](std::uint64_t id) { return worlds_[id - 1]; }, {.goal_only = goal_only});
        state.counters["ticks"] = static_cast<double>(solution.ticks_played);
        if (!solution.proof || (!goal_only && !solution.mapped)) {
            state.SkipWithError("the game was not solved");
        }
    }

private:
    LargeGame game_;
    std::vector<World> worlds_;
};

void cold(benchmark::State& state, bool goal_only) {
    const EditedGame game(state.range());
    for ([[maybe_unused]] const auto iteration : state) {
        GameSolver solver;
        game.solve(state, solver, goal_only);
    }
    state.counters["peak_bytes"] = peak_bytes();
}

void after_a_stroke(benchmark::State& state, GridPlace cell) {
    EditedGame game(state.range());
    GameSolver solver;
    game.solve(state, solver, true);
    int strokes = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        game.paint(++strokes, cell);
        state.ResumeTiming();
        game.solve(state, solver, true);
    }
}

BENCHMARK_CAPTURE(cold, proof, true)->Arg(20)->Arg(200)->Iterations(3);
BENCHMARK_CAPTURE(after_a_stroke, aside, GridPlace{35, 2})->Arg(200)->Iterations(5);
BENCHMARK_CAPTURE(after_a_stroke, in_the_way, GridPlace{17, 19})->Arg(200)->Iterations(5);
BENCHMARK_CAPTURE(cold, map, false)->Arg(200)->Iterations(1);

} // namespace
} // namespace ledge::test

BENCHMARK_MAIN();
