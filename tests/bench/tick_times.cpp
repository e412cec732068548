// Prints the processor time of a tick of random play in an exported level, in seconds, and the hash that it ends on.
// It uses only what release 0.1 has, so that the same file times both.
#include <ledge/simulation.hpp>

#include <algorithm>
#include <ctime>
#include <iostream>
#include <random>

int main(int count, char** arguments) {
    constexpr int rounds = 15;
    constexpr int ticks = 50'000;
    constexpr int ticks_per_hold = 13;
    for (const char* file : std::span(arguments, count).subspan(1)) {
        const ledge::World world = ledge::load_world(file);
        const ledge::State start = ledge::spawn(world);
        ledge::State state;
        double least = 1;
        for (int round = 0; round < rounds; ++round) {
            std::mt19937 random(1);
            const auto one_in = [&](unsigned chances) { return random() % chances == 0; };
            ledge::Input input;
            state = start;
            const std::clock_t began = std::clock();
            for (int tick = 0; tick < ticks; ++tick) {
                if (tick % ticks_per_hold == 0) {
                    input = {one_in(4), !one_in(3), one_in(4), one_in(5), one_in(2), one_in(6), one_in(8)};
                }
                ledge::step(world, state, input);
                if (state.outcome != ledge::Outcome::running) {
                    state = start;
                }
            }
            least = std::min(least, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / ticks);
        }
        std::cout << least << ' ' << ledge::hash(state) << '\n';
    }
}
