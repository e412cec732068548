#include "core/drawn_level.hpp"

#include <ledge/sweep.hpp>

namespace ledge::test {
namespace {

constexpr double pixel_per_tick = 60.0 / tile;

Pose pose_on(const Path& path, std::int64_t tick) {
    const World world(with_entity({.size = {9, 9}}, {.box = tiles(0, 0), .facing = Facing::north, .path = path}));
    return world.poses_near(world.bounds(), tick).at(0);
}

WorldEntity platform(Area box, Path path, Flags flags = {Flag::solid}) {
    return {.role = Role::platform, .box = box, .behaviour = {flags}, .path = std::move(path)};
}

WorldEntity npc(Area box, Path path, Flags flags) {
    return {.role = Role::npc, .box = box, .behaviour = {.flags = flags, .text = "Hello"}, .path = std::move(path)};
}

TEST(Patrol, OnePixelPerTickIsExactAndNeverDrifts) {
    const Path path{.waypoints = {{}, {37, 0}, {37, 11}}, .speed = pixel_per_tick};
    for (int tick = 0; tick <= 37; ++tick) {
        EXPECT_EQ(pose_on(path, tick).box.x, tick);
    }
    EXPECT_EQ(pose_on(path, 96'000'000'000 + 48).box, (Area{37, 11, tile, tile}));
}

TEST(Patrol, FacesTheWayOfTravelAlsoOnTheWayBack) {
    const Path path{.waypoints = {{.wait = 0.5}, {10, 0}, {10, 10}}, .speed = pixel_per_tick};
    const std::vector<std::pair<int, Clip>> clips{{30, Clip::idle},       {31, Clip::walk_east}, {45, Clip::walk_south},
                                                  {55, Clip::walk_north}, {65, Clip::walk_west}, {75, Clip::idle}};
    for (const auto& [tick, clip] : clips) {
        EXPECT_EQ(pose_on(path, tick).clip(), clip) << tick;
    }
    EXPECT_EQ(pose_on(path, 30).facing, Facing::north);
    EXPECT_EQ(pose_on(path, 75).facing, Facing::west);
}

TEST(Patrol, LoopReturnsStraightAndOnceStaysAtTheEnd) {
    Path path{.waypoints = {{}, {30, 0}, {30, 40}}, .mode = PathMode::loop, .speed = pixel_per_tick};
    EXPECT_EQ(pose_on(path, 95).box, (Area{15, 20, tile, tile}));
    path.mode = PathMode::once;
    EXPECT_EQ(pose_on(path, 1000).box, (Area{30, 40, tile, tile}));
    EXPECT_FALSE(pose_on(path, 1000).moving);
}

TEST(Patrol, SegmentKeepsItsOwnSpeedBothWays) {
    const Path path{.waypoints = {{}, {10, 0}, {.x = 30, .speed = 2 * pixel_per_tick}}, .speed = pixel_per_tick};
    EXPECT_EQ(pose_on(path, 20).box.x, 30);
    EXPECT_EQ(pose_on(path, 30).box.x, 10);
    EXPECT_EQ(pose_on(path, 40).box.x, 0);
}

TEST(Patrol, EmptyRepeatedAndMotionlessPathsStandStill) {
    for (const Path& path : {Path{}, Path{{{}}}, Path{{{.wait = 1}, {}, {}}, PathMode::loop}, path_to(3, 0, 0)}) {
        const Pose pose = pose_on(path, 100);
        EXPECT_EQ(pose.box, tiles(0, 0));
        EXPECT_EQ(pose.facing, Facing::north);
        EXPECT_FALSE(pose.moving);
    }
}

TEST(Patrol, SearchFindsEachEntityNearAnAreaExactlyOnce) {
    std::mt19937 random(1);
    auto entities = std::make_shared<std::vector<WorldEntity>>();
    for (std::uint64_t id = 1; id <= 500; ++id) {
        const int reach = id % 50 == 0 ? 300 : 20;
        entities->push_back({.id = id,
                             .box = {roll(random, -500, 3000), roll(random, -500, 3000), tile, tile},
                             .path = {{{}, {roll(random, -reach, reach) * tile, roll(random, -reach, reach) * tile}}}});
    }
    const World world(WorldParts{.size = {200, 200}, .entities = entities});
    for (int round = 0; round < 100; ++round) {
        const Area area{roll(random, -600, 3000), roll(random, -600, 3000), roll(random, 1, 700), roll(random, 1, 700)};
        std::vector<const WorldEntity*> expected;
        for (const Pose& pose : world.poses_near(area.grown(100'000), round)) {
            if (pose.box.joined(pose.previous_box).overlaps(area)) {
                expected.push_back(pose.entity);
            }
        }
        EXPECT_THAT(world.poses_near(area, round),
                    testing::Pointwise(
                        testing::Truly([](const auto& pair) { return std::get<0>(pair).entity == std::get<1>(pair); }),
                        expected));
    }
}

TEST(Platforms, CarryThePlayerInEveryDirectionAtAnySpeed) {
    std::vector<std::string> rows(20, std::string(20, '.'));
    rows[9][10] = 'P';
    for (const Flags flags : {Flags{Flag::solid}, Flags{Flag::one_way}, Flags{}}) {
        for (const auto& [x, y] : {std::pair(6, 0), {0, 6}, {-6, -6}, {5, -3}}) {
            for (const double speed : {1.0, 7.0, 200.0}) {
                Play play(with_entity(drawn(rows), platform(tiles(10, 10), path_to(x, y, speed), flags)));
                play.hold(3.3);
                const Area box = play.world.poses_near(play.world.bounds(), play.state.tick).back().box;
                EXPECT_TRUE(play.always_on_ground());
                EXPECT_EQ(play.state.player.position, (Vector{to_fixed(box.x + 2), to_fixed(box.y - 14)}));
            }
        }
    }
}

TEST(Platforms, PushThePlayerAndCrushAgainstAWall) {
    for (const double speed : {4.0, 400.0}) {
        const WorldParts level = drawn({"..P...#", "#######"});
        Play pushed(with_entity(level, platform(tiles(0, 0), path_to(4, 0, speed))));
        EXPECT_EQ(pushed.hold(2).x(), 5);
        EXPECT_EQ(pushed.state.outcome, Outcome::running);
        Play crushed(with_entity(level, platform(tiles(0, 0), path_to(5, 0, speed))));
        EXPECT_EQ(crushed.hold(2).state.outcome, Outcome::dead);
    }
}

TEST(Platforms, SolidLiftCrushesAgainstACeilingAndAOneWayLiftLetsGo) {
    const WorldParts level = drawn({"#", ".", "P", ".", "#"});
    EXPECT_EQ(Play(with_entity(level, platform(tiles(0, 3), path_to(0, -2, 2)))).hold(1).state.outcome, Outcome::dead);
    Play play(with_entity(level, platform(tiles(0, 3), path_to(0, -2, 2), {Flag::one_way})));
    EXPECT_EQ(play.hold(1.5).state.outcome, Outcome::running);
    EXPECT_EQ(play.feet(), 4);
}

TEST(Platforms, OneWayLiftPicksThePlayerUpFromTheFloorAndSetsThemDownAgain) {
    Play play(with_entity(drawn({".", ".", "P", "#", "#"}), platform(tiles(0, 4), path_to(0, -3, 3), {Flag::one_way})));
    EXPECT_EQ(play.hold(1).feet(), 1);
    EXPECT_EQ(play.hold(1).feet(), 3);
}

TEST(Platforms, RiderIsBrushedOffByAWallUnharmed) {
    Play play(with_entity(drawn({"P.#...", "......", "######"}), platform(tiles(0, 1), path_to(5, 0, 2))));
    EXPECT_EQ(play.hold(2.4).feet(), 2);
    EXPECT_EQ(play.state.outcome, Outcome::running);
}

TEST(Npcs, HarmlessOneIsWalkedThrough) {
    Play play(with_entity(drawn({"P....G", "######"}), npc(tiles(4, 0), path_to(-3, 0, 2), {})));
    EXPECT_EQ(play.hold(1, "right").state.outcome, Outcome::goal);
}

TEST(Npcs, HurtingOneCannotSkipOverThePlayer) {
    for (const double speed : {5.0, 2000.0}) {
        Play play(
            with_entity(drawn({"....P....", "#########"}), npc(tiles(0, 0), path_to(8, 0, speed), {Flag::hazard})));
        EXPECT_EQ(play.hold(1).state.outcome, Outcome::dead) << speed;
        EXPECT_EQ(play.events.back().thing, Thing::entity(2));
    }
}

TEST(Npcs, BlockingOnePushesAndPassesThroughWhereItWouldCrush) {
    Play play(with_entity(drawn({"..P.#...", "########"}), npc(tiles(0, 0), path_to(7, 0, 3), {Flag::solid})));
    EXPECT_GT(play.hold(2.2).right(), 3.9);
    EXPECT_LE(play.right(), 4);
    EXPECT_EQ(play.state.outcome, Outcome::running);
}

TEST(Npcs, TalkingOneIsHeardFromBesideIt) {
    Play play(with_entity(drawn({"P....", "#####"}), npc(tiles(3, 0), {}, {Flag::solid, Flag::sign})));
    EXPECT_FALSE(message_at(play.world, play.state));
    EXPECT_EQ(play.hold(1, "right").right(), 3);
    EXPECT_EQ(message_at(play.world, play.state).value().text, "Hello");
}

TEST(Objects, ActThroughTheirFlags) {
    WorldParts level =
        with_entity(drawn({"P.....", "######"}), {.id = 8, .box = tiles(2, 0), .behaviour = {{Flag::collectible}}});
    Play play(with_entity(level, {.box = tiles(5, 0), .behaviour = {{Flag::goal}}}));
    EXPECT_EQ(play.hold(1, "right").state.outcome, Outcome::goal);
    EXPECT_TRUE(play.state.collected.contains(Thing::entity(8)));
}

} // namespace
} // namespace ledge::test
