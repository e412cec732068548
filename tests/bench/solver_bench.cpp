// Measures the solver on the levels that LEDGE_CORPUS holds, on a room, and on a level of the largest size.
// proofs.py also builds this file against release 0.1, so it uses nothing newer.
#include "core/solver/corpus_levels.hpp"

#include <ledge/solver.hpp>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <ctime>
#include <utility>

namespace ledge::test {
namespace {

double processor_milliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Of the whole process so far, which is why the benchmarks go from small to large.
double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

double median_of(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

void solve_corpus(benchmark::State& state, bool goal_only) {
    if (corpus_levels().empty()) {
        state.SkipWithError("set LEDGE_CORPUS to a folder with text levels in ascii/levels");
        return;
    }
    std::vector<double> milliseconds;
    std::vector<double> steps;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const CorpusLevel& level : corpus_levels()) {
            const World world(drawn(level.rows, corpus_movement()));
            const double start = processor_milliseconds();
            const Solution solution = solve(world, {.goal_only = goal_only});
            milliseconds.push_back(processor_milliseconds() - start);
            steps.push_back(static_cast<double>(solution.steps));
            if (!solution.proof || (!goal_only && !solution.mapped)) {
                state.SkipWithError((level.name + " was not solved").c_str());
                return;
            }
        }
    }
    state.counters["median_ms"] = median_of(milliseconds);
    state.counters["slowest_ms"] = *std::max_element(milliseconds.begin(), milliseconds.end());
    state.counters["median_steps"] = median_of(steps);
    state.counters["peak_MB"] = peak_megabytes();
}

/// A room of 40 by 23 tiles, with ledges that lead all over it.
void map_room(benchmark::State& state, bool has_abilities) {
    constexpr int width = 40;
    constexpr int height = 23;
    std::vector<std::string> rows(height, '#' + std::string(width - 2, '.') + '#');
    rows.front() = rows.back() = std::string(width, '#');
    for (int y = height - 4, tier = 0; y > 2; y -= 3, ++tier) {
        for (int x = 3 + 5 * (tier % 2); x < width - 4; x += 10) {
            rows[y].replace(x, 3, 3, tier % 3 == 2 ? '=' : '#');
        }
    }
    rows[height - 2].replace(1, 20, "P........o.......^^.");
    rows[2][width - 2] = 'G';
    const World world(
        drawn(rows, {.air_jumps = has_abilities ? 1 : 0, .wall_jump = has_abilities, .dash = has_abilities}));
    for ([[maybe_unused]] const auto iteration : state) {
        const Solution solution = solve(world);
        state.counters["steps"] = static_cast<double>(solution.steps);
        state.counters["cells"] = static_cast<double>(solution.reach.size());
        if (!solution.proof || !solution.mapped) {
            state.SkipWithError("the room was not mapped");
        }
    }
}

/// Rows of ledges that lead everywhere, so that the map meets its bounds, and a goal in the far corner.
World huge_world() {
    constexpr int side = 4096;
    WorldParts parts = drawn({"P", "#"});
    parts.size = {side, side};
    WorldLayer& layer = parts.layers.front();
    auto chunk = std::make_shared<WorldChunk>();
    chunk->flags = {Flag::solid};
    for (int y = 1; y < WorldChunk::side; y += 4) {
        for (int x = 0; x < WorldChunk::side; ++x) {
            chunk->cells[y * WorldChunk::side + x] = (x + y) % 8 < 5 ? layer.at(0, 1) : 0;
        }
    }
    layer.size = parts.size;
    layer.chunks.assign(static_cast<std::size_t>(layer.chunk_columns()) * layer.chunk_rows(), chunk);
    return World(with_entity(parts, {.box = tiles(side - 2, side - 4), .behaviour = {{Flag::goal}}}));
}

void map_huge_level(benchmark::State& state) {
    const World world = huge_world();
    double last_question = processor_milliseconds();
    double longest_wait = 0;
    const auto cancelled = [&] {
        const double now = processor_milliseconds();
        longest_wait = std::max(longest_wait, now - std::exchange(last_question, now));
        return false;
    };
    for ([[maybe_unused]] const auto iteration : state) {
        const Solution solution = solve(world, {.cancelled = cancelled});
        state.SetLabel(std::string(verdict_names[static_cast<std::size_t>(solution.verdict)]));
    }
    state.counters["longest_ms_to_cancel"] = longest_wait;
    state.counters["peak_MB"] = peak_megabytes();
}

BENCHMARK_CAPTURE(solve_corpus, first_proof, true)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(map_room, plain, false)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(map_room, abilities, true)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solve_corpus, full_map, false)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(map_huge_level)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledge::test

BENCHMARK_MAIN();
