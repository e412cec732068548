// Levels in which the search must wait, go round, ride or be exact, each at several sizes and speeds.
#include "core/solver/solving.hpp"

namespace ledge::test {
namespace {

/// Far less than a search may take, so these also show that none of them is found by trying everything.
constexpr std::int64_t quick_steps = 3'000'000;

Path with_waits(Path path, double seconds) {
    for (Waypoint& point : path.waypoints) {
        point.wait = seconds;
    }
    return path;
}

TEST(SolverWaits, ForAFerryThatTurnsAJumpAway) {
    for (const int gap : {1, 3, 5, 6}) {
        for (const auto& [travel, speed] : {std::pair(10, 4.0), {20, 2.0}, {32, 1.3}}) {
            const std::string crossing(gap + travel + 3 + 2, '.');
            const WorldParts banks = drawn({"P........." + crossing + "..G", "##########" + crossing + "###"});
            const WorldEntity ferry{.role = Role::platform,
                                    .box = tiles(10 + gap + travel, 1, 3),
                                    .path = with_waits(path_to(-travel, 0, speed), 1)};
            EXPECT_TRUE(is_proved(with_entity(banks, ferry), quick_steps)) << gap << ' ' << travel;
        }
    }
}

TEST(SolverWaits, ForALiftThatStartsAtTheTop) {
    for (const auto& [height, speed] : {std::pair(12, 5.0), {40, 2.0}}) {
        std::vector<std::string> rows(height + 1, "..........####");
        rows.front() = ".............G";
        rows.back()[0] = 'P';
        rows.emplace_back(14, '#');
        const WorldEntity lift{
            .role = Role::platform, .box = tiles(7, 1, 3, 0.5), .path = with_waits(path_to(0, height, speed), 1)};
        EXPECT_TRUE(is_proved(with_entity(drawn(rows), lift), quick_steps)) << height;
    }
}

TEST(SolverWaits, ToDropOntoAFerryFarBelow) {
    for (const int depth : {6, 14, 25}) {
        std::vector<std::string> rows(depth, "##..######################");
        rows.front() = "P...######################";
        rows.insert(rows.end(),
                    {"..........................", ".........................G", "........................##"});
        const WorldEntity ferry{.role = Role::platform, .box = tiles(21, depth + 2, 2), .path = path_to(-20, 0, 2.5)};
        EXPECT_TRUE(is_proved(with_entity(drawn(rows), ferry), quick_steps)) << depth;
    }
}

TEST(SolverWaits, ForARaftOverAHazard) {
    for (const auto& [width, speed] : {std::pair(6, 5.0), {12, 3.0}, {20, 1.5}}) {
        std::vector<std::string> rows(7, "......" + std::string(width, '^') + "......");
        rows[3].front() = 'P';
        rows[3].back() = 'G';
        WorldParts parts = drawn(rows, top_down());
        parts.edges = {Edge::wall, Edge::wall, Edge::wall, Edge::wall};
        const WorldEntity raft{.role = Role::platform,
                               .box = tiles(width + 6, 2, 3, 3),
                               .behaviour = {{Flag::one_way}},
                               .path = with_waits(path_to(-width - 3, 0, speed), 1)};
        EXPECT_TRUE(is_proved(with_entity(parts, raft), quick_steps)) << width;
    }
}

TEST(SolverGuide, GoesRoundARiverAsQuicklyAsRoundAWall) {
    for (const int side : {60, 220}) {
        const auto steps_round = [&](char letter) {
            std::vector<std::string> rows(side, std::string(side, '.'));
            for (int row = 0; row < side - 3; ++row) {
                rows[row].replace(side / 2, 2, 2, letter);
            }
            rows[1][side / 2 - 3] = 'P';
            rows[1][side / 2 + 4] = 'G';
            WorldParts parts = drawn(rows, top_down());
            parts.edges = {Edge::wall, Edge::wall, Edge::wall, Edge::wall};
            const World world(parts);
            const Solution solution = solve(world, {.goal_only = true});
            EXPECT_TRUE(replays_to_goal(world, solution));
            return solution.steps;
        };
        EXPECT_LT(steps_round('^'), 3 * steps_round('#'));
    }
}

TEST(SolverMechanic, ManyJumpsAtTheLimit) {
    constexpr int jumps = is_optimised ? 8 : 2;
    std::vector<std::string> rows(3 * jumps + 3, std::string(12 * jumps + 6, '.'));
    for (int ledge = 0; ledge <= jumps; ++ledge) {
        rows[3 * (jumps - ledge) + 1].replace(12UL * ledge, 6, 6, '#');
    }
    rows[0].back() = 'G';
    for (const int start : {1, 4}) {
        std::vector<std::string> level = rows;
        level[3UL * jumps][start] = 'P';
        EXPECT_TRUE(is_proved(drawn(level))) << start;
    }
}

TEST(SolverMechanic, SwimmingWindAndConveyors) {
    const std::vector<std::string> shaft{"...G", "..x#", "..x#", "..x#", "..x#", "..x#", "..x#", "P.x#", "####"};
    EXPECT_TRUE(is_proved(drawn(replaced(shaft, 'x', '~'), {.swim = true}), quick_steps));
    EXPECT_TRUE(is_proved(drawn({"########", "P......G", "##>>>>##"}, {.run_speed = 1}), quick_steps));
    EXPECT_TRUE(is_proved(
        drawn({"....))))))))....", "....))))))))....", "....))))))))....", "P...))))))))...G", "###..........###"}),
        quick_steps));
}

TEST(SolverMechanic, ADashUpward) {
    const std::vector<std::string> rows{"...G", "...#", "...#", "...#", "...#", "...#", "P..#", "####"};
    EXPECT_TRUE(is_proved(drawn(rows, {.dash = true, .dash_eight_ways = true, .dash_cooldown = 1}), quick_steps));
}

TEST(SolverMechanic, EachWayOfWalking) {
    for (const WalkStyle style : {WalkStyle::free, WalkStyle::four_ways, WalkStyle::grid}) {
        Movement movement = top_down();
        movement.walk_style = style;
        EXPECT_TRUE(
            is_proved(drawn({"#######", "#P..#G#", "###.#.#", "#...#.#", "#.###.#", "#.....#", "#######"}, movement),
                      quick_steps));
    }
}

} // namespace
} // namespace ledge::test
