#include "core/drawn_level.hpp"

#include <ledge/sweep.hpp>

namespace ledge::test {
namespace {

constexpr Movement bullet{.tick_rate = 30, .run_speed = 2000, .acceleration_time = 0, .max_fall_speed = 2000};

TEST(Behaviours, CoinIsCollectedOnceAndOnlyInThatState) {
    Play play(drawn({"P.o.o.#o", "########"}));
    const State before = play.state;
    play.hold(1, "right").hold(1, "left");
    EXPECT_EQ(play.state.collected.size(), 2);
    EXPECT_EQ(play.count(EventKind::collected), 2);
    EXPECT_TRUE(play.state.collected.contains(Thing::tile(drawn_layer, 2, 0)));
    EXPECT_FALSE(play.state.collected.contains(Thing::tile(drawn_layer, 7, 0)));
    EXPECT_EQ(before.collected.size(), 0);
    EXPECT_EQ(play.events[0], (Event{EventKind::collected, Thing::tile(drawn_layer, 2, 0), tiles(2, 0)}));
}

TEST(Behaviours, EverythingCrossedInOneTickCountsUpToWhatEndsTheRun) {
    for (const char end : {'^', 'G'}) {
        const std::vector<std::string> rows{std::string("P..o...oo....") + end + "o..^..G", std::string(21, '#')};
        for (const bool mirror : {false, true}) {
            Play play(drawn(mirror ? mirrored(rows) : rows, bullet));
            play.tick({.left = mirror, .right = !mirror});
            EXPECT_EQ(play.state.outcome, end == 'G' ? Outcome::goal : Outcome::dead);
            EXPECT_EQ(play.state.collected.size(), 3);
        }
    }
}

TEST(Behaviours, LastCheckpointCrossedInOneTickCountsInEitherDirection) {
    const std::vector<std::string> rows{"P.C..C..^", "#########"};
    for (const bool mirror : {false, true}) {
        Play play(drawn(mirror ? mirrored(rows) : rows, bullet));
        play.tick({.left = mirror, .right = !mirror});
        EXPECT_EQ(play.events.back().kind, EventKind::died);
        respawn(play.world, play.state);
        EXPECT_EQ(play.x(), mirror ? 3.125 : 5.125);
    }
}

TEST(Behaviours, FastFallMeetsTheCoinAndTheHazardOnTheWay) {
    Play play(drawn({"P", ".", "o", ".", "^", "o", "G"}, bullet));
    play.state.player.velocity.y = to_fixed(1000);
    play.tick();
    EXPECT_EQ(play.state.outcome, Outcome::dead);
    EXPECT_EQ(play.state.collected.size(), 1);
}

TEST(Behaviours, WallsAndEdgesStopAnySpeedAndLetGoAgain) {
    Play play(drawn({"P.....#..", "#########"}, bullet));
    EXPECT_EQ(play.hold(0.1, "right").right(), 6);
    EXPECT_EQ(play.hold(0.1, "left").x(), 0);
}

TEST(Behaviours, SolidHazardHurtsByContactButNotAcrossACorner) {
    EXPECT_EQ(Play(drawn({"P.X", "###"})).hold(1, "right").state.outcome, Outcome::dead);
    EXPECT_EQ(Play(drawn({"P..", "##X"})).hold(1, "right").state.outcome, Outcome::dead);
    EXPECT_EQ(Play(drawn({"P.#", "##X"})).hold(1, "right").state.outcome, Outcome::running);
}

TEST(Behaviours, SolidCollectibleIsGoneOnceTouched) {
    Play play(drawn({"P.B.G", "#####"}));
    EXPECT_EQ(play.hold(1, "right").state.outcome, Outcome::goal);
    EXPECT_EQ(play.state.collected.size(), 1);
}

TEST(Behaviours, EndedRunStandsStill) {
    Play play(drawn({"PG.", "###"}));
    const State ended = play.hold(1, "right").state;
    EXPECT_EQ(play.hold(1, "right").state, ended);
    EXPECT_EQ(play.count(EventKind::goal), 1);
}

TEST(Behaviours, RespawnIsAtTheLastCheckpointWithTheCoinsKept) {
    Play play(drawn({"P.o.C..^", "########"}));
    ASSERT_EQ(play.hold(2, "right").state.outcome, Outcome::dead);
    respawn(play.world, play.state);
    EXPECT_EQ(play.state.outcome, Outcome::running);
    EXPECT_EQ(play.x(), 4.125);
    EXPECT_EQ(play.state.collected.size(), 1);
    EXPECT_EQ(play.hold(1).count(EventKind::checkpoint), 1);
}

TEST(Behaviours, SignIsReadWithinItsMaskWhichIsWiderThanItsCell) {
    Play play(drawn({"P..?....", "########"}));
    EXPECT_FALSE(message_at(play.world, play.state));
    play.state = spawn_on(play.world, 2 * tile, tile);
    EXPECT_EQ(message_at(play.world, play.state).value().text, "Mind the gap");
    EXPECT_EQ(play.hold(0.5, "use").count(EventKind::used), 1);
}

TEST(Behaviours, DoorIsReportedOnEnteringAndFinishesOnlyALevelWithNoGoal) {
    Play with_goal(drawn({"P.D..#G", "#######"}));
    EXPECT_EQ(with_goal.hold(1, "right").count(EventKind::door), 1);
    EXPECT_EQ(with_goal.state.outcome, Outcome::running);
    EXPECT_EQ(Play(drawn({"P.D..", "#####"})).hold(1, "right").state.outcome, Outcome::goal);
}

TEST(Behaviours, DoorOfArrivalDoesNotFinishTheLevel) {
    Play play(with_entity(drawn({"P.......", "########"}), {.id = 9, .box = tiles(4, 0), .behaviour = {{Flag::door}}}));
    play.state = spawn_through(play.world, {.door_entity = 9});
    EXPECT_EQ(play.x(), 4.125);
    EXPECT_EQ(play.hold(1, "right").count(EventKind::door), 0);
    EXPECT_EQ(play.hold(1, "left").count(EventKind::door), 1);
    EXPECT_EQ(play.state.outcome, Outcome::running);
}

TEST(Edges, EachSideIsAWallOpenOrDeadly) {
    const std::array<std::pair<Edge Edges::*, const char*>, 4> sides{
        {{&Edges::left, "left"}, {&Edges::right, "right"}, {&Edges::top, "up"}, {&Edges::bottom, "down"}}};
    for (const auto& [side, button] : sides) {
        for (const Edge edge : {Edge::wall, Edge::open, Edge::deadly}) {
            WorldParts parts = drawn({"...", ".P.", "..."}, top_down());
            parts.edges.*side = edge;
            Play play(parts);
            const Area player = Body{play.hold(1, button).state.player.position, play.world.player_size()}.pixels();
            EXPECT_EQ(player.overlaps(play.world.bounds()), edge == Edge::wall) << button;
            EXPECT_EQ(play.state.outcome == Outcome::dead, edge == Edge::deadly) << button;
        }
    }
}

TEST(Edges, EndlessFallThroughAnOpenBottomStaysInRange) {
    WorldParts parts{.size = {1, 1}, .cell_size = {4096, 4096}, .edges = {.bottom = Edge::open}, .movement = bullet};
    Play play(parts);
    EXPECT_GT(play.hold(600).y(), 60000);
    EXPECT_EQ(play.state.outcome, Outcome::running);
}

TEST(Spawn, WithoutAStartIsAtTheLeftmostSafePlaceToStand) {
    const Play play(drawn({"#......", //
                           "#...###", //
                           "#.^....", //
                           "#.#X###"}));
    EXPECT_EQ(play.x(), 4.125);
    EXPECT_EQ(play.feet(), 3);
    EXPECT_TRUE(play.state.player.on_ground);
}

TEST(Spawn, InsideTheFloorIsMovedToTheNearestFreePlace) {
    Play play(drawn({"...", "###", "###"}));
    play.state = spawn_on(play.world, 24, 2 * tile + 5);
    EXPECT_EQ(play.x(), 1.125);
    EXPECT_EQ(play.hold(1).feet(), 1);
}

TEST(Spawn, DeepInRockIsMovedToTheNearestCave) {
    std::vector<std::string> rows(30, std::string(30, '#'));
    rows[15][15] = 'P';
    WorldParts parts = drawn(rows);
    rows[15][15] = '#';
    rows[15][22] = '.';
    parts.layers = drawn(rows).layers;
    EXPECT_EQ(Play(parts).x(), 22.125);
}

TEST(Spawn, PlayerPaintedOverInPlayIsFreedAndWithNoRoomAtAllDies) {
    Play play(drawn({"..", "P.", "##"}));
    play.world = World(drawn({"..", "##", "##"}));
    EXPECT_EQ(play.hold(0.1).feet(), 1);
    WorldParts full = drawn({"##", "##", "##"});
    full.edges.top = Edge::wall;
    play.world = World(full);
    EXPECT_EQ(play.hold(0.1).state.outcome, Outcome::dead);
}

TEST(Collected, HoldsThousandsAndCopiesAreIndependent) {
    Collected forward;
    Collected backward;
    Collected halfway;
    for (int index = 0; index < 2000; ++index) {
        halfway = index == 1000 ? forward : halfway;
        ASSERT_TRUE(forward.insert(Thing::tile(1, index, 0)));
        backward.insert(Thing::tile(1, 1999 - index, 0));
    }
    for (int index = 0; index < 2000; ++index) {
        ASSERT_FALSE(forward.insert(Thing::tile(1, index, 0)));
        ASSERT_EQ(halfway.contains(Thing::tile(1, index, 0)), index < 1000);
    }
    EXPECT_EQ(forward, backward);
    EXPECT_FALSE(forward.contains(Thing::entity(1)));
}

TEST(Tiles, OneOfSeveralCellsCollidesFarFromItsAnchorAndTurnsAboutIt) {
    WorldParts parts{.size = {64, 64}};
    WorldLayer layer{.id = 1, .size = parts.size};
    layer.tiles = {make_world_tile({{Flag::solid}}, PixelMask(tiles(0, 0, 5, 1)), {tile, tile}, {-4, 0, 5, 1})};
    for (const auto& [orientation, box] : {std::pair(Orientation{}, tiles(28, 32, 5, 1)),
                                           {mirror_x, tiles(32, 32, 5, 1)},
                                           {turn_clockwise, tiles(32, 28, 1, 5)},
                                           {turn_anticlockwise, tiles(32, 32, 1, 5)}}) {
        std::vector<WorldCell> cells(std::size_t{64} * 64);
        cells[32 * 64 + 32] = make_world_cell(0, orientation);
        layer.assign(cells);
        parts.layers = {layer};
        const World world(parts);
        std::vector<Contact> found;
        find_contacts({world}, {box.x, box.y, 1, 1}, {Flag::solid}, found);
        ASSERT_EQ(found.size(), 1U);
        EXPECT_EQ(found[0].box, box);
        EXPECT_EQ(found[0].thing, Thing::tile(1, 32, 32));
    }
}

} // namespace
} // namespace ledge::test
