// runtime_times EXPORT INPUTS: prints the least seconds that opening, a tick and a frame take through the C API.
// runtime_times.mjs does the same through WebAssembly.
#include <ledge/ledge.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>

namespace {

template <class Work>
double least_seconds(int rounds, int times, Work work) {
    double least = 1e9;
    for (int round = 0; round < rounds; ++round) {
        const std::clock_t began = std::clock();
        for (int time = 0; time < times; ++time) {
            work(time);
        }
        least = std::min(least, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / times);
    }
    return least;
}

} // namespace

int main(int count, char** arguments) {
    LedgeGame* const game = count == 3 ? ledge_open(arguments[1]) : nullptr;
    if (game == nullptr) {
        std::cerr << ledge_error() << '\n';
        return 1;
    }
    const std::string inputs = (std::ostringstream() << std::ifstream(arguments[2]).rdbuf()).str();
    const double ticks = ledge_number(ledge_get(ledge_replay(game, inputs.c_str()), "tick"));
    std::cout << least_seconds(3, 1, [&](int) { ledge_close(ledge_open(arguments[1])); }) << ' '
              << least_seconds(400, 1, [&](int) { ledge_replay(game, inputs.c_str()); }) / ticks << ' '
              << least_seconds(
                     40, 5000,
                     [&](int tick) { ledge_tick(game, tick / 40 % 2 == 0 ? LEDGE_RIGHT | LEDGE_JUMP : LEDGE_LEFT); })
              << ' ' << least_seconds(40, 200, [&](int) { ledge_draw_view(game, 64, 0, 448, 256, 3, 0); }) << ' '
              << ledge_draw_view(game, 64, 0, 448, 256, 3, 0) << '\n';
    ledge_close(game);
}
