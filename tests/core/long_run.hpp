// The long run whose hash every compiler, the editor's World and the exported file must agree on.
#pragma once

#include <ledge/simulation.hpp>

#include <random>

namespace ledge::test {

/// Of the level that the export's tests furnish. long_run.json is its export, for builds without the editor.
inline constexpr std::uint64_t pinned_long_run_hash = 1910953831163622326U;

/// The sum of the hashes of every state. The run starts afresh when it ends.
inline std::uint64_t long_run_hash(const World& world) {
    constexpr int ticks = 20'000;
    constexpr int ticks_per_hold = 13;
    std::mt19937 random(1);
    const auto one_in = [&](unsigned count) { return random() % count == 0; };
    State state = spawn(world);
    Input input;
    std::uint64_t sum = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick % ticks_per_hold == 0) {
            input = {one_in(4), !one_in(3), one_in(4), one_in(5), one_in(2), one_in(6), one_in(8)};
        }
        step(world, state, input);
        sum += hash(state);
        state = state.outcome == Outcome::running ? state : spawn(world);
    }
    return sum;
}

} // namespace ledge::test
