// Levels of every shape, and one for each mechanic that cannot be finished without it.
#include "core/solver/solving.hpp"

namespace ledge::test {
namespace {

void expect_needs(WorldParts with, WorldParts without) {
    EXPECT_TRUE(is_proved(std::move(with)));
    EXPECT_NE(quick_verdict(std::move(without)), Verdict::completable);
}

void expect_needs_tile(const std::vector<std::string>& rows, char letter, char instead, const Movement& movement = {}) {
    expect_needs(drawn(rows, movement), drawn(replaced(rows, letter, instead), movement));
}

const std::vector<std::string> chasm{
    "P.................G", //
    "##...............##",
};

TEST(SolverRoute, GoesRightOrLeft) {
    const std::vector<std::string> rows{
        "........#.........",
        "P.......#....^...G",
        "####..######.#.###",
    };
    EXPECT_TRUE(is_proved(drawn(rows)));
    EXPECT_TRUE(is_proved(drawn(mirrored(rows))));
}

TEST(SolverRoute, GoesUp) {
    EXPECT_TRUE(is_proved(drawn({
        "G.........",
        "##........",
        "..........",
        "..........",
        ".....##...",
        "..........",
        "..........",
        ".........#",
        "..........",
        "..........",
        "...##.....",
        "..........",
        "P.........",
        "##########",
    })));
}

TEST(SolverRoute, ClimbsAZigzagOfLedgesInAWideTowerWithLittleWork) {
    std::vector<std::string> rows(40, '#' + std::string(38, '.') + '#');
    rows.back() = std::string(40, '#');
    rows[38][20] = 'P';
    const std::array<std::size_t, 11> columns{33, 28, 23, 18, 13, 8, 3, 8, 13, 18, 23};
    for (std::size_t ledge = 0; ledge < columns.size(); ++ledge) {
        rows[36 - 3 * ledge].replace(columns[ledge], 3, "###");
    }
    rows[5][24] = 'G';
    EXPECT_TRUE(is_proved(drawn(rows), small_search_steps));
}

TEST(SolverRoute, DoublesBackFromAGoalJustOverhead) {
    EXPECT_TRUE(is_proved(drawn({
        "G.............................",
        "#...####...####...####........",
        "..............................",
        "..........................##..",
        "..............................",
        "..............................",
        ".............................#",
        "..............................",
        "P.............................",
        "##############################",
    })));
}

TEST(SolverRoute, WindsThroughAMazeInBothModes) {
    const std::vector<std::string> rows{
        "#################", "#P..#.....#.....#", "###.#.###.#.###.#", "#...#.#...#...#.#", "#.###.#.#####.#.#",
        "#.....#.....#.#.#", "#####.#####.#.#.#", "#.......#.....#G#", "#################",
    };
    EXPECT_TRUE(is_proved(drawn(rows, top_down())));
    EXPECT_TRUE(is_proved(drawn(rows, {.jump_height = 6.5})));
}

TEST(SolverRoute, GoesOverAnOpenTop) {
    const std::vector<std::string> rows{
        "..#..",
        "P.#.G",
        "#####",
    };
    WorldParts roofed = drawn(rows);
    roofed.edges.top = Edge::wall;
    EXPECT_TRUE(is_proved(drawn(rows)));
    EXPECT_EQ(quick_verdict(roofed), Verdict::impossible);
}

TEST(SolverMechanic, Ladder) {
    expect_needs_tile({"...G", "..H#", "..H#", "..H#", "..H#", "..H#", "P.H#", "####"}, 'H', '.');
}

TEST(SolverMechanic, Spring) {
    expect_needs_tile({"...G", "...#", "...#", "...#", "...#", "P.S#", "####"}, 'S', '.');
}

TEST(SolverMechanic, JumpingUpThroughOneWayGround) {
    expect_needs_tile({"..G", "===", "...", "P..", "###"}, '=', '#');
}

TEST(SolverMechanic, DroppingThroughOneWayGround) {
    expect_needs_tile({"P..", "===", "...", "..G", "###"}, '=', '#');
}

TEST(SolverMechanic, Slope) {
    expect_needs_tile({".....G", "..../#", "P../##", "######"}, '/', '#', {.jump_height = 0.3});
}

TEST(SolverMechanic, TheGapThatAMaskLeaves) {
    expect_needs_tile({"#####", "P.l.G", "#####"}, 'l', '#', {.player_height = 0.4});
}

TEST(SolverMechanic, BlocksThatVanish) {
    expect_needs_tile({"..G", "#B#", "#B#", "P..", "###"}, 'B', '#');
}

TEST(SolverMechanic, AirJump) {
    const std::vector<std::string> rows{"...G", "...#", "...#", "...#", "...#", "...#", "P..#", "####"};
    expect_needs(drawn(rows, {.air_jumps = 1}), drawn(rows));
}

TEST(SolverMechanic, WallJump) {
    std::vector<std::string> rows(12, "#...#");
    rows.front() = "#...G";
    rows.insert(rows.end(), {"#.P.#", "#####"});
    expect_needs(drawn(rows, {.wall_jump = true}), drawn(rows));
}

TEST(SolverMechanic, WallSlide) {
    // The shaft ends in a hazard that leaves only after two seconds, and the player starts in the air.
    const std::vector<std::string> rows{"#P#", "#.#", "#.#", "#.#", "#.#", "#.#", "#G#"};
    const Path leaves{.waypoints = {{.wait = 2}, {3 * tile, 0}}, .mode = PathMode::once, .speed = 20};
    const WorldEntity guard{.role = Role::npc, .box = tiles(1, 5), .behaviour = {{Flag::hazard}}, .path = leaves};
    expect_needs(with_entity(drawn(rows, {.wall_slide = true, .wall_slide_speed = 1}), guard),
                 with_entity(drawn(rows), guard));
}

TEST(SolverMechanic, Dash) {
    const std::vector<std::string> rows{
        "P............G", //
        "##..........##",
    };
    expect_needs(drawn(rows, {.dash = true}), drawn(rows));
}

TEST(SolverMechanic, WalkingSeenFromAbove) {
    const std::vector<std::string> rows{"G..", "^^.", "...", "...", "...", "P..", "###"};
    expect_needs(drawn(rows, top_down()), drawn(rows));
}

TEST(SolverMechanic, WaitingForAPlatform) {
    Path ferry = path_to(-11, 0, 3);
    ferry.waypoints.front().wait = 4;
    expect_needs(with_entity(drawn(chasm), {.role = Role::platform, .box = tiles(14, 1, 2), .path = ferry}),
                 with_entity(drawn(chasm), {.role = Role::platform, .box = tiles(14, 1, 2)}));
}

TEST(SolverMechanic, ChangingBetweenPlatformsOfDifferentRounds) {
    const WorldParts lift = with_entity(
        drawn({"...........................G", "..........................##", "............................",
               "............................", "............................", "............................",
               "P...........................", "##.........................."}),
        {.role = Role::platform, .box = tiles(21, 1, 2), .path = path_to(0, 6, 1.7)});
    expect_needs(with_entity(lift, {.role = Role::platform, .box = tiles(16, 7, 2), .path = path_to(-12, 0, 3)}), lift);
}

TEST(SolverMechanic, TimingAPatrol) {
    // The guard fills the corridor, so the player must wait in the hole while it passes.
    const std::vector<std::string> rows{
        "################",
        "P..............G",
        "#####.##########",
        "################",
    };
    const WorldEntity guard{
        .role = Role::npc, .box = tiles(13, 1), .behaviour = {{Flag::hazard}}, .path = path_to(-11, 0, 3)};
    expect_needs(with_entity(drawn(rows), guard), with_entity(drawn({rows[0], rows[1], rows[3]}), guard));
}

TEST(SolverMechanic, WaitingForABlockingNpcToLeave) {
    const WorldParts corridor = drawn({"#####", "P...G", "#####"});
    const Path leaves{.waypoints = {{.wait = 8}, {0, -2 * tile}}, .mode = PathMode::once};
    WorldEntity porter{.role = Role::npc, .box = tiles(2, 1), .behaviour = {{Flag::solid}}};
    const WorldParts blocked = with_entity(corridor, porter);
    porter.path = leaves;
    expect_needs(with_entity(corridor, porter), blocked);
}

TEST(SolverMechanic, IceAndSlowWalkingAreNotTakenForStandingStill) {
    EXPECT_TRUE(is_proved(drawn({"######", "P....G", "IIIIII"}, {.acceleration_time = 3})));
    EXPECT_TRUE(is_proved(drawn({"P.G", "###"}, {.run_speed = 0.1})));
}

TEST(SolverMechanic, AnyTickRate) {
    for (const int rate : {10, 30, 144, 480}) {
        EXPECT_TRUE(is_proved(drawn({"P.......G", "##.....##"}, {.tick_rate = rate}))) << rate;
    }
}

} // namespace
} // namespace ledge::test
