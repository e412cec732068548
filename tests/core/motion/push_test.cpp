#include "core/motion/each_way.hpp"

namespace ledge::test {
namespace {

class Pushes : public EachWay {
protected:
    /// Twelve rows of air over a floor.
    [[nodiscard]] Play on_floor(char floor, const std::vector<WorldEntity>& entities = {}) const {
        std::vector<std::string> rows(11, padded("", 60));
        rows.insert(rows.end(), {padded("..........P", 60), padded("", 60, floor)});
        return start(rows, entities);
    }
};
INSTANTIATE_TEST_SUITE_P(Moves, Pushes, EachWay::all());

TEST_P(Pushes, ConveyorAddsItsSpeedTimesTheStrength) {
    for (const double strength : {0.0, 1.0, 2.0}) {
        movement.push_strength = strength;
        Play play = on_floor('>');
        EXPECT_NEAR(advance(play, 1), 4 * strength, 0.001);
        EXPECT_NEAR(advance(play.hold(0.2, ahead), 1, ahead), 9 + 4 * strength, 0.001);
        EXPECT_NEAR(advance(play.hold(0.3, back), 1, back), -9 + 4 * strength, 0.001);
    }
}

TEST_P(Pushes, PlayerWalksAwayFromAWallThatAConveyorPressesThemTo) {
    movement.acceleration_time = 0.5;
    Play play = start({"......P#", ">>>>>>>>"});
    EXPECT_LT(advance(play.hold(1), 1, back), -2);
}

TEST_P(Pushes, ConveyorLetsGoAtItsEndAtAnySpeed) {
    const WorldEntity belt{.box = tiles(0, 1, 3),
                           .behaviour = {.flags = {Flag::solid, Flag::conveyor}, .push_speed = 2000},
                           .facing = Facing::east};
    Play play = start({"P.....^.", "...#####"}, {belt});
    EXPECT_EQ(along(play.hold(1)), 3 + movement.player_width / 2);
}

TEST_P(Pushes, WindBlowsInTheAirAndOnTheGround) {
    const WorldEntity gale{.box = tiles(0, 0, 60, 12), .behaviour = {{Flag::wind}}, .facing = Facing::east};
    Play play = on_floor('#', {gale});
    EXPECT_NEAR(advance(play, 1), 4, 0.001);
    EXPECT_NEAR(advance(play, 0.5, "jump"), 2, 0.001);
    Play on_belt = on_floor('>', {gale});
    EXPECT_NEAR(advance(on_belt, 1), 8, 0.001);
}

TEST_P(Pushes, UpwardWindLiftsAtItsSpeedAndHoldsThePlayerAtItsTop) {
    std::vector<std::string> rows(3, "..");
    rows.insert(rows.end(), 9, ".!");
    rows.insert(rows.end(), {"P!", "##"});
    Play play = start(rows);
    const double before = play.hold(0.5, ahead).y();
    EXPECT_NEAR(before - play.hold(1).y(), 4, 0.001);
    EXPECT_NEAR(play.hold(5).feet(), 3, 0.3);
}

TEST_P(Pushes, WindInWaterIsACurrent) {
    movement.swim = true;
    const WorldEntity current{
        .box = tiles(0, 0, 60, 12), .behaviour = {{Flag::wind, Flag::water}}, .facing = Facing::east};
    Play play = on_floor('#', {current});
    EXPECT_NEAR(advance(play.hold(0.3, back), 1, back), 4 - movement.swim_speed, 0.001);
}

TEST_P(Pushes, FromAboveBeltsCarryRoundCornersAtAnySpeed) {
    look_from_above();
    for (const double strength : {1.0, 10.0}) {
        movement.push_strength = strength;
        Play play = start({"Peees^", "....s^", "Gwwww^"});
        while (along(play) < 1.1) {
            play.hold(1.0 / rate, ahead);
        }
        EXPECT_EQ(play.hold(4).state.outcome, Outcome::goal) << strength;
    }
}

TEST_P(Pushes, JumpKeepsTheSpeedOfTheGroundOnlyIfThatIsSet) {
    const WorldEntity platform{.role = Role::platform, .box = tiles(9, 12, 3), .path = path_to(30, 0, 3)};
    for (const bool keeps : {false, true}) {
        movement.keep_platform_speed = keeps;
        Play on_belt = on_floor('>');
        EXPECT_NEAR(advance(on_belt.hold(0.1, "jump"), 0.5, "jump"), keeps ? 2 : 0, 0.001);
        Play riding = on_floor('.', {platform});
        EXPECT_NEAR(advance(riding.hold(0.1).hold(0.1, "jump"), 0.5, "jump"), keeps ? 1.5 : 0, 0.001);
        EXPECT_EQ(riding.hold(0.3).state.player.on_ground, keeps);
        EXPECT_EQ(riding.state.player.momentum, 0);
    }
}

TEST_P(Pushes, JumpKeepsTheSpeedOfARisingPlatform) {
    const WorldEntity lift{.role = Role::platform, .box = tiles(9, 12, 3), .path = path_to(0, -10, 3)};
    movement.keep_platform_speed = true;
    Play play = on_floor('.', {lift});
    const double before = play.hold(0.5).feet();
    const double speed = 2 * movement.jump_height / movement.jump_time;
    const double gain = (speed + 3) * (speed + 3) / (speed * speed);
    EXPECT_NEAR(before - play.hold(0.5, "jump").highest_feet(), gain * movement.jump_height, 0.15);
}

TEST_P(Pushes, DashGoesUpAndDiagonallyOnlyIfThatIsSet) {
    movement.dash = true;
    movement.dash_speed = 20;
    movement.dash_time = 0.2;
    EXPECT_EQ(on_floor('#').hold(0.2, "up dash").feet(), 12);
    movement.dash_eight_ways = true;
    Play upward = on_floor('#');
    EXPECT_EQ(advance(upward, 0.2, "up dash"), 0);
    EXPECT_NEAR(upward.feet(), 8, 0.001);
    EXPECT_EQ(upward.hold(0.1).hold(0.1, "up dash").count(EventKind::dashed), 1);
    Play diagonal = on_floor('#');
    EXPECT_NEAR(advance(diagonal, 0.2, ahead + " up dash"), 2.828, 0.001);
    EXPECT_NEAR(diagonal.feet(), 12 - 2.828, 0.001);
    EXPECT_EQ(on_floor('#').hold(0.3, "jump").hold(0.2, "down dash").feet(), 12);
}

TEST_P(Pushes, NextDashWaitsForTheCooldown) {
    for (const MovementMode mode : {MovementMode::platformer, MovementMode::top_down}) {
        movement = {.mode = mode, .tick_rate = rate, .dash = true, .dash_time = 0.2, .dash_cooldown = 0.5};
        Play early = on_floor('#');
        EXPECT_EQ(early.hold(0.1, "dash").hold(0.6 - 1.0 / rate).hold(0.1, "dash").count(EventKind::dashed), 1);
        EXPECT_EQ(on_floor('#').hold(0.1, "dash").hold(0.6).hold(0.1, "dash").count(EventKind::dashed), 2);
    }
}

TEST_P(Pushes, DownWithJumpDropsThroughALaddersTop) {
    Play play = start({"...", ".P.", "#H#", ".H.", ".H.", "###"});
    EXPECT_EQ(play.hold(1, "down jump").feet(), 5);
    EXPECT_EQ(play.count(EventKind::jumped), 0);
    EXPECT_GE(play.highest_feet(), 2);
}

} // namespace
} // namespace ledge::test
