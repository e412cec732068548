// Obstacles are named rightly, and every fix is small and proven.
#include "core/advice/courses.hpp"
#include "core/advice/random_level.hpp"
#include "core/solver/solving.hpp"

#include <ledge/fixes.hpp>

#include <iostream>

namespace ledge::test {
namespace {

bool is_proven(const World& world, const Fix& fix) {
    const World fixed = with_cells(world, fix.cells);
    const LevelSource itself = [&](std::uint64_t) { return std::optional(fixed); };
    const State end =
        fix.proof.whole_game ? play_game(fixed, fix.proof, itself).state() : play_replay(fixed, fix.proof);
    return end.outcome == Outcome::goal;
}

Advice checked_advice(const WorldParts& parts) {
    const World world(parts);
    Advice advice = advise(world);
    for (const Fix& fix : advice.fixes) {
        EXPECT_TRUE(is_proven(world, fix));
        EXPECT_GE(fix.cells.size(), advice.fixes.front().cells.size());
        EXPECT_EQ(std::ranges::count(advice.fixes, fix.cells, &Fix::cells), 1);
    }
    return advice;
}

WorldParts walled_yard(const std::vector<std::string>& rows) {
    WorldParts parts = drawn(rows, top_down());
    parts.edges = {Edge::wall, Edge::wall, Edge::wall, Edge::wall};
    return parts;
}

std::string obstacle_in(const WorldParts& parts) {
    return describe(advise(World(parts), {.max_fixes = 0}).obstacle.value());
}

TEST(Obstacles, AGapIsTooWideByWhatBruteForceSays) {
    for (const int rise : {0, 2, -2}) {
        int widest = 1;
        while (jump_window_ticks(World(drawn(gap_course(widest + 1, rise)))) > 0) {
            ++widest;
        }
        for (const int excess : {1, 2, 7}) {
            const Obstacle obstacle =
                advise(World(drawn(gap_course(widest + excess, rise))), {.max_fixes = 0}).obstacle.value();
            EXPECT_EQ(obstacle.kind, ObstacleKind::gap);
            EXPECT_EQ(obstacle.excess, excess) << rise;
            EXPECT_EQ(obstacle.cells.x, course_run_up);
            EXPECT_EQ(obstacle.cells.width, widest + excess);
        }
    }
}

TEST(Obstacles, AWallBeforeLowerGroundIsALedge) {
    EXPECT_EQ(obstacle_in(drawn({"....#...", "....#...", "....#...", "....#...", "....#.G.", "P...####", "########"})),
              "the ledge at 4, 0 is 3 tiles too high");
}

TEST(Obstacles, ADoorInACorridorIsNamedAndNoFixLeadsOverTheRoof) {
    const World world(with_entity(drawn({"#########", "P.......G", "#########"}),
                                  {.box = {64, 16, 16, 16}, .behaviour = {{Flag::door}}, .door_level = 9}));
    const Advice advice = advise(world);
    EXPECT_EQ(describe(advice.obstacle.value()), "the door at 4, 1 takes the player away");
    for (const Fix& fix : advice.fixes) {
        EXPECT_TRUE(std::ranges::none_of(fix.cells, [](const CellChange& change) { return change.cell.y == 0; }));
    }
}

TEST(Obstacles, ArePutIntoWords) {
    EXPECT_EQ(obstacle_in(drawn(gap_course(10))), "the gap at 8, 9 is 2 tiles too wide");
    EXPECT_EQ(obstacle_in(drawn(ledge_course(4))), "the ledge at 8, 5 is 1 tile too high");
    EXPECT_EQ(obstacle_in(drawn(ledge_course(7))), "the ledge at 8, 2 is 4 tiles too high");
    EXPECT_EQ(obstacle_in(walled_yard({"P..##..G"})), "the way is walled off at 3, 0, by 2 tiles");
    EXPECT_EQ(obstacle_in(walled_yard({"P..^...G"})), "a hazard at 3, 0 bars the way");
    const WorldEntity gate{
        .box = tiles(4, 0),
        .behaviour = {.flags = {Flag::solid}, .logic = {.present_while = {{"Key", Relation::equal, 0}}}}};
    EXPECT_EQ(obstacle_in(with_entity(walled_yard({"P......G"}), gate)), "the way at 4, 0 does not open");
}

TEST(Obstacles, AreNamedWhereTheBoundProvesNothing) {
    WorldParts parts = drawn({"####################", "P..................G", "########....########"});
    parts.edges.top = Edge::wall;
    EXPECT_EQ(quick_verdict(parts), Verdict::no_route_found);
    const Advice advice = checked_advice(parts);
    EXPECT_EQ(advice.obstacle.value().kind, ObstacleKind::gap);
    EXPECT_EQ(advice.fixes.at(0).cells.size(), 1U);
}

TEST(Fixes, OneCellMendsAGapOrALedgeInThreeWays) {
    for (const auto& rows :
         {gap_course(9), gap_course(15), mirrored(gap_course(12, 2)), ledge_course(4), ledge_course(6)}) {
        const Advice advice = checked_advice(drawn(rows));
        ASSERT_EQ(advice.fixes.size(), 3U);
        EXPECT_EQ(advice.fixes.back().cells.size(), 1U);
    }
}

TEST(Fixes, MendEveryObstacleOnTheWay) {
    const Advice advice = checked_advice(drawn({"..................................###", //
                                                "P.................................#.G", //
                                                "####..........#####..........########"}));
    EXPECT_EQ(advice.obstacle.value().cells.x, 4);
    EXPECT_EQ(advice.fixes.at(0).cells.size(), 3U);
}

TEST(Fixes, OpenAWallAtItsThinnest) {
    const Advice advice = checked_advice(walled_yard({"P.###..", "..#....", "..###.G"}));
    EXPECT_THAT(advice.fixes.at(0).cells, testing::ElementsAre(CellChange{{2, 1}, CellKind::empty}));
}

TEST(Fixes, LeadFromAGivenStateToAGivenTarget) {
    const World world(drawn(replaced(gap_course(20), 'G', '.')));
    State start = spawn_on(world, 30 * tile, course_floor * tile);
    grant_ability(start, "air_jumps", 1);
    const Area way_out = tiles(0, 0, 1, course_floor);
    const Advice advice = advise(world, {.start = start, .targets = {way_out}, .max_fixes = 1});
    ASSERT_EQ(advice.fixes.size(), 1U);
    EXPECT_EQ(advice.fixes[0].cells.size(), 1U);
    const World fixed = with_cells(world, advice.fixes[0].cells);
    for (const Hold& hold : advice.fixes[0].proof.holds) {
        for (int tick = 0; tick < hold.ticks; ++tick) {
            step(fixed, start, hold.input);
        }
    }
    EXPECT_LT(player_box(fixed, start).x, way_out.right());
}

TEST(Fixes, AreNoneForALevelThatWorksAndCanBeCancelled) {
    EXPECT_EQ(advise(World(drawn(gap_course(3)))), Advice{});
    EXPECT_EQ(advise(World(drawn({"P..", "###"}))), Advice{});
    const World world(drawn(gap_course(12)));
    EXPECT_TRUE(advise(world, {.cancelled = [] { return true; }}).cancelled);
    EXPECT_EQ(advise(world), advise(world));
    EXPECT_THROW(static_cast<void>(with_cells(world, std::array{CellChange{{-1, 0}}})), InputError);
}

TEST(FixesProperty, EveryFixIsProvenAndMostLevelsGetOne) {
    int blocked = 0;
    int mended = 0;
    for (int seed = 0; seed < levels_to_try(12, 2); ++seed) {
        std::mt19937 random(seed);
        const Advice advice = checked_advice(random_islands(random, {}));
        blocked += advice.obstacle ? 1 : 0;
        mended += advice.fixes.empty() ? 0 : 1;
    }
    EXPECT_GE(4 * mended, 3 * blocked);
    std::cout << mended << " of " << blocked << " levels with no route got a fix.\n";
}

} // namespace
} // namespace ledge::test
