// Levels with one thing to get past, and the truth about them by brute force.
#pragma once

#include "core/drawn_level.hpp"

namespace ledge::test {

inline constexpr int course_run_up = 8; ///< The column at which the gap or the ledge begins.
inline constexpr int course_floor = 9;  ///< The row of the ground at the start.

/// The far side is `rise` tiles higher, and `landing` tiles long.
inline std::vector<std::string> gap_course(int width, int rise = 0, int landing = 8) {
    std::vector<std::string> rows(course_floor + 3, std::string(course_run_up + width + landing, '.'));
    for (int y = 0; y < std::ssize(rows); ++y) {
        rows[y].replace(0, course_run_up, course_run_up, y >= course_floor ? '#' : '.');
        rows[y].replace(course_run_up + width, landing, landing, y >= course_floor - rise ? '#' : '.');
    }
    rows[course_floor - 1][1] = 'P';
    rows[course_floor - 1 - rise].back() = 'G';
    return rows;
}

inline std::vector<std::string> ledge_course(int height) {
    return gap_course(0, height);
}

/// The runs that hold right, and jump too from some tick on, and so reach the goal.
inline std::vector<Replay> single_jumps(const World& world) {
    const int rate = world.movement().tick_rate;
    std::vector<Replay> runs;
    for (int tick = 1; tick < 2 * rate; ++tick) {
        const Replay run{.holds = {{tick, {.right = true}}, {std::int64_t{6} * rate, {.right = true, .jump = true}}}};
        if (play_replay(world, run).outcome == Outcome::goal) {
            runs.push_back(run);
        }
    }
    return runs;
}

inline int jump_window_ticks(const World& world) {
    return static_cast<int>(single_jumps(world).size());
}

} // namespace ledge::test
