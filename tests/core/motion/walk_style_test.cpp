#include "core/motion/each_way.hpp"

#include <ledge/journey.hpp>

namespace ledge::test {
namespace {

using CellMiddle = std::pair<double, double>;

class Walking : public EachWay {
protected:
    Walking() {
        look_from_above();
        movement.walk_style = WalkStyle::grid;
    }

    [[nodiscard]] CellMiddle middle(const Play& play) const { return {along(play), (play.y() + play.feet()) / 2}; }
    Play& tap(Play& play, std::string_view buttons) const { return play.hold(1.0 / rate, buttons).hold(1); }
};
INSTANTIATE_TEST_SUITE_P(Moves, Walking, EachWay::all());

TEST_P(Walking, FourWaysNeverGoesDiagonallyAndTurnsAtAWall) {
    movement.walk_style = WalkStyle::four_ways;
    Play play = start({"P....", ".....", ".....", "....G"});
    EXPECT_EQ(play.hold(0.1, ahead).hold(2, ahead + " down").state.outcome, Outcome::goal);
    for (std::size_t tick = 1; tick < play.trail.size(); ++tick) {
        const Vector before = play.trail[tick - 1].position;
        ASSERT_TRUE(before.x == play.trail[tick].position.x || before.y == play.trail[tick].position.y);
    }
}

TEST_P(Walking, TapIsOneStepAndHoldingKeepsTheRunSpeed) {
    Play play = start({padded("P", 30), padded("", 30)});
    EXPECT_EQ(middle(play), CellMiddle(0.5, 0.5));
    EXPECT_EQ(middle(tap(play, ahead)), CellMiddle(1.5, 0.5));
    EXPECT_EQ(middle(tap(play.hold(1.0 / rate, "down"), back)), CellMiddle(1.5, 1.5));
    EXPECT_EQ(player_clip(play.world, play.state), Clip::idle);
    EXPECT_EQ(middle(play.hold(2, ahead).hold(1)), CellMiddle(13.5, 1.5));
    movement.run_speed = 170;
    Play fast = start({padded("P", 30)});
    EXPECT_NEAR(advance(fast, 0.1, ahead), 17, 0.01);
}

TEST_P(Walking, StepIntoAWallOnlyTurnsThePlayer) {
    Play play = start({"P#", ".."});
    EXPECT_EQ(advance(play, 0.1, ahead), 0);
    EXPECT_EQ(play.state.player.facing, is_mirrored ? Facing::west : Facing::east);
}

TEST_P(Walking, StepTouchesWhatBlocksItAndASolidSignIsReadFromTheNextCell) {
    Play play = start({"PB."}, {{.box = tiles(2, 0), .behaviour = {.flags = {Flag::solid, Flag::sign}, .text = "Hi"}}});
    EXPECT_FALSE(message_at(play.world, play.state));
    EXPECT_EQ(middle(play.hold(1, ahead).hold(1)), CellMiddle(1.5, 0.5));
    EXPECT_EQ(play.state.collected.size(), 1);
    EXPECT_TRUE(message_at(play.world, play.state));
}

TEST_P(Walking, StepsEndOnTheGridAfterABeltADashAndAShove) {
    Play carried = start({"Pees.", "...s.", "....."});
    EXPECT_EQ(middle(tap(carried, ahead).hold(1)), CellMiddle(3.5, 2.5));
    movement.dash = true;
    movement.dash_time = 0.2;
    Play dashing = start({"P........"});
    EXPECT_EQ(middle(tap(dashing, ahead + " dash")), CellMiddle(4.5, 0.5));
    const Path shove{{{}, {tile + 5, 0}}, PathMode::once, 3};
    Play shoved =
        start({".P...."}, {{.role = Role::npc, .box = tiles(0, 0), .behaviour = {{Flag::solid}}, .path = shove}});
    EXPECT_EQ(middle(shoved.hold(2)), CellMiddle(3.5, 0.5));
}

TEST_P(Walking, DoorToAPlaceOffTheGridEndsOnIt) {
    for (const bool keeps_motion : {false, true}) {
        WorldParts parts = drawn({"P.......", "........", "........"}, movement);
        parts.id = 1;
        parts = with_entity(parts, {.id = 8, .box = {69, 19, 13, 9}});
        parts = with_entity(parts, {.box = tiles(1, 0),
                                    .behaviour = {{Flag::door}},
                                    .door_level = 1,
                                    .door_entity = 8,
                                    .door = {keeps_motion}});
        Journey journey{World(parts)};
        for (int tick = 0; tick < rate; ++tick) {
            journey.step({.right = tick == 0}, [](std::uint64_t) { return std::nullopt; });
        }
        const Box box = journey.player_box(1);
        EXPECT_EQ(CellMiddle(box.center().x / tile, box.center().y / tile), CellMiddle(4.5, 1.5));
    }
}

TEST_P(Walking, LedgesAreCrossedOnlyTheWayThatTheyAreTurned) {
    for (const WalkStyle style : {WalkStyle::free, WalkStyle::grid}) {
        for (const double speed : {6.0, 2000.0}) {
            movement.walk_style = style;
            movement.run_speed = speed;
            EXPECT_NEAR(start({"P", "_", ".", "#"}).hold(1, "down").hold(1, "up").y(), 2.1, 0.11);
            EXPECT_NEAR(start({"#", ".", "=", "P"}).hold(1, "up").hold(1, "down").feet(), 1.9, 0.11);
            EXPECT_NEAR(along(start({"P]."}).hold(1, ahead).hold(1, back)), 2.4, 0.11);
            const WorldEntity ledge{.box = tiles(1, 0), .behaviour = {{Flag::one_way}}, .facing = Facing::west};
            EXPECT_LT(along(start({"P.."}, {ledge}).hold(1, ahead)), 1);
        }
    }
}

TEST_P(Walking, WithoutTurnedLedgesEveryOneIsCrossedNorthward) {
    movement.turned_ledges = false;
    EXPECT_LT(start({"P", "_", "."}).hold(1, "down").feet(), 1);
    EXPECT_EQ(along(start({"P[."}).hold(1, ahead)), 2.5);
}

} // namespace
} // namespace ledge::test
