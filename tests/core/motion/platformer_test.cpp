#include "core/drawn_level.hpp"

namespace ledge::test {
namespace {

/// A floor at y = 12 under open air.
WorldParts meadow(const Movement& movement) {
    std::vector<std::string> rows(12, std::string(60, '.'));
    rows.back()[1] = 'P';
    rows.emplace_back(60, '#');
    return drawn(rows, movement);
}

class AtEachRate : public testing::TestWithParam<int> {
protected:
    Movement movement{.tick_rate = GetParam()};
};
INSTANTIATE_TEST_SUITE_P(Platformer, AtEachRate, testing::ValuesIn(tick_rates));

TEST_P(AtEachRate, JumpHeightAndRunSpeedAreThoseOfTheSettings) {
    for (const char* preset : {"platformer", "tight", "floaty"}) {
        movement = find_preset(preset)->movement;
        movement.tick_rate = GetParam();
        Play play(meadow(movement));
        play.hold(2, "jump");
        EXPECT_NEAR(12 - play.highest_feet(), movement.jump_height, 0.005 * movement.jump_height) << preset;
        EXPECT_EQ(play.count(EventKind::jumped), 1);
        EXPECT_EQ(play.count(EventKind::landed), 1);
        const double before = play.hold(1, "right").x();
        EXPECT_NEAR(play.hold(1, "right").x() - before, movement.run_speed, 0.001) << preset;
    }
}

TEST_P(AtEachRate, DefaultJumpClearsThreeTilesAndNotFive) {
    Play play(drawn({"..........", //
                     ".......###", //
                     ".......###", //
                     ".......###", //
                     ".......###", //
                     ".......###", //
                     "...#######", //
                     "...#######", //
                     "P..#######", //
                     "##########"},
                    movement));
    EXPECT_EQ(play.hold(1.5, "right jump").hold(0.2).feet(), 6);
    EXPECT_EQ(play.hold(1.5, "right jump").feet(), 6);
}

TEST_P(AtEachRate, ReleasingTheButtonEarlyGivesALowerJump) {
    Play play(meadow(movement));
    play.hold(0.07, "jump").hold(1);
    EXPECT_THAT(12 - play.highest_feet(), testing::AllOf(testing::Gt(1), testing::Lt(2.2)));
}

TEST_P(AtEachRate, FallSpeedIsCapped) {
    Play play(drawn({"P"}, movement));
    play.world = World(WorldParts{.size = {1, 200}, .movement = movement});
    const double before = play.hold(1).y();
    EXPECT_NEAR(play.hold(1).y() - before, movement.max_fall_speed, 0.001);
}

TEST_P(AtEachRate, SlidesAlongFloorsWallsAndCeilingsWithoutSnagging) {
    movement.player_width = movement.player_height = 1;
    const std::vector<std::string> rows{"##########", //
                                        "P........#", //
                                        "########.#", //
                                        "########.#", //
                                        "########.#", //
                                        "##########"};
    for (const bool mirror : {false, true}) {
        Play play(drawn(mirror ? mirrored(rows) : rows, movement));
        play.hold(2, mirror ? "left" : "right");
        EXPECT_EQ(play.x(), mirror ? 1 : 8);
        EXPECT_EQ(play.y(), 4);
    }
}

TEST_P(AtEachRate, PlayerOfOneTileDropsIntoAShaftAndTurnsIntoATunnel) {
    movement.player_width = movement.player_height = 1;
    const std::vector<std::string> rows{"P.......", //
                                        "###.####", //
                                        "###.####", //
                                        "###.####", //
                                        "###....G", //
                                        "###.####", //
                                        "###^####"};
    for (const bool mirror : {false, true}) {
        Play play(drawn(mirror ? mirrored(rows) : rows, movement));
        EXPECT_EQ(play.hold(3, mirror ? "left" : "right").state.outcome, Outcome::goal);
    }
}

TEST_P(AtEachRate, WalksUpAndDownSlopesWithoutLeavingTheGroundOrSlowing) {
    const std::vector<std::string> rows{"................",   //
                                        "..../#\\.........",  //
                                        "P../###\\../\\....", //
                                        "################"};
    for (const double speed : {3.0, 9.0, 40.0}) {
        for (const bool mirror : {false, true}) {
            movement.run_speed = speed;
            Play play(drawn(mirror ? mirrored(rows) : rows, movement));
            play.hold(15.2 / speed + movement.acceleration_time, mirror ? "left" : "right");
            EXPECT_TRUE(play.always_on_ground()) << speed;
            EXPECT_EQ(mirror ? play.x() : play.right(), mirror ? 0 : 16) << speed;
            EXPECT_EQ(play.feet(), 3);
        }
    }
}

TEST_P(AtEachRate, WalksUpShallowAndOneWaySlopes) {
    Play play(drawn({"........", //
                     ".....r==", //
                     "P.lh##..", //
                     "########"},
                    movement));
    EXPECT_EQ(play.hold(2, "right").feet(), 1);
    EXPECT_EQ(play.hold(2, "left").feet(), 3);
    EXPECT_TRUE(play.always_on_ground());
}

TEST_P(AtEachRate, RestsWhereASlopeMeetsAWall) {
    const std::vector<std::string> rows{"...#", //
                                        "P./#", //
                                        "####"};
    for (const bool mirror : {false, true}) {
        Play play(drawn(mirror ? mirrored(rows) : rows, movement));
        const char* button = mirror ? "left" : "right";
        const Player rested = play.hold(1, button).state.player;
        play.trail.clear();
        EXPECT_THAT(play.hold(0.5, button).trail, testing::Each(rested));
        EXPECT_EQ(play.feet(), 1);
    }
}

TEST_P(AtEachRate, JumpsFromAnyPartOfAOneWayPlatformAndLandsOnItAgain) {
    Play play(drawn({"......", //
                     "..==..", //
                     "......", //
                     "######"},
                    movement));
    for (int left = 2 * tile - 11; left < 4 * tile; ++left) {
        play.state = spawn_at(play.world, {to_fixed(left), to_fixed(2)});
        EXPECT_EQ(play.hold(1.2, "jump").feet(), 1) << left;
    }
}

TEST_P(AtEachRate, FallingFromInsideAOneWayPlatformDoesNotSnapOntoIt) {
    const std::vector<std::string> rows{".", "=", ".", "P", "#"};
    movement.jump_height = 2.9;
    EXPECT_EQ(Play(drawn(rows, movement)).hold(1.5, "jump").feet(), 4);
    movement.jump_height = 3.1;
    EXPECT_EQ(Play(drawn(rows, movement)).hold(1.5, "jump").feet(), 1);
}

TEST_P(AtEachRate, DownAndJumpDropsThroughOneOneWayPlatform) {
    Play play(drawn({"P", "=", "=", ".", "#"}, movement));
    EXPECT_EQ(play.hold(1, "down").feet(), 1);
    EXPECT_EQ(play.hold(1, "down jump").feet(), 2);
    EXPECT_EQ(play.count(EventKind::jumped), 0);
}

TEST_P(AtEachRate, ClimbsALadderStandsOnItsTopAndClimbsDownAgain) {
    Play play(drawn({"...", //
                     "#H#", //
                     "#H#", //
                     ".H.", //
                     "PH.", //
                     "###"},
                    movement));
    play.state = spawn_on(play.world, tile + 2, 5 * tile);
    const double hanging = play.hold(0.1, "up").y();
    EXPECT_EQ(player_clip(play.world, play.state), Clip::climb);
    EXPECT_EQ(play.hold(1).y(), hanging);
    EXPECT_EQ(play.hold(2, "up").feet(), 1);
    EXPECT_EQ(play.hold(1).feet(), 1);
    EXPECT_TRUE(play.state.player.on_ground);
    play.state = spawn_on(play.world, 2 * tile - 2, tile);
    EXPECT_EQ(play.hold(2, "down").feet(), 5);
    EXPECT_TRUE(play.state.player.on_ground);
}

TEST_P(AtEachRate, SpringThrowsThePlayerItsHeightWhateverIsHeld) {
    Play solid(drawn({"P", "T"}, movement));
    EXPECT_NEAR(1 - solid.hold(0.8).highest_feet(), 6, 0.05);
    EXPECT_EQ(solid.count(EventKind::sprung), 1);
    Play open(drawn({"P", ".", ".", "S", "#"}, movement));
    EXPECT_NEAR(3 - open.hold(1.2).highest_feet(), 6, 0.05);
}

TEST(Platformer, SolidSpringDoesNothingFromTheSide) {
    EXPECT_EQ(Play(drawn({"P.T", "###"})).hold(1, "right").count(EventKind::sprung), 0);
}

TEST(Platformer, JumpWorksForTheCoyoteTimeAfterALedge) {
    for (const int late : {0, 5, 6}) {
        Play play(drawn({"P.....", "#.....", "......", "......"}));
        while (play.state.player.on_ground) {
            play.tick({.right = true});
        }
        play.hold(late / 60.0).tick({.jump = true});
        EXPECT_EQ(play.count(EventKind::jumped), late < 6 ? 1 : 0) << late;
    }
}

TEST(Platformer, PressJustBeforeLandingIsRemembered) {
    const WorldParts level = drawn({"P", ".", ".", ".", "#"});
    Play fall(level);
    while (!fall.state.player.on_ground) {
        fall.tick();
    }
    for (const int early : {1, 6, 7}) {
        Play play(level);
        play.hold(static_cast<double>(fall.state.tick - early) / 60).hold(0.5, "jump");
        EXPECT_EQ(play.count(EventKind::jumped), early <= 6 ? 1 : 0) << early;
    }
}

TEST(Platformer, HeadThatClipsACornerSlipsRoundIt) {
    Play play(drawn({"...", "#..", "...", "###"}));
    for (const int overlap : {4, 5}) {
        play.state = spawn_at(play.world, {to_fixed(tile - overlap), to_fixed(2 * tile + 2)});
        play.trail.clear();
        EXPECT_EQ(play.hold(1, "jump").highest_feet() < 0, overlap == 4);
    }
}

TEST(Platformer, JumpsOffALadderWithUpHeld) {
    Play play(drawn({"H", "H", "H", "H", "H", "H", "H", "#"}));
    const double before = play.hold(0.2, "up").feet();
    EXPECT_GT(before - play.hold(0.35, "up jump").feet(), 3);
}

TEST(Platformer, AirJumpsAreCountedAndComeBackOnLanding) {
    Play play(meadow({.air_jumps = 1}));
    for (int round = 1; round <= 2; ++round) {
        play.hold(0.38, "jump").hold(0.02).hold(0.38, "jump").hold(0.02).hold(0.1, "jump").hold(2);
        EXPECT_EQ(play.count(EventKind::jumped), 2 * round);
    }
    EXPECT_NEAR(12 - play.highest_feet(), 7, 0.1);
}

TEST(Platformer, WallSlideSlowsAFallOnlyWhilePushing) {
    std::vector<std::string> rows(40, ".#");
    rows[0] = "P#";
    Play play(drawn(rows, {.wall_slide = true}));
    const double before = play.hold(0.5, "right").y();
    EXPECT_NEAR(play.hold(1, "right").y() - before, 4, 0.001);
    EXPECT_GT(play.hold(0.5).y() - before, 10);
}

TEST(Platformer, WallJumpsClimbAShaftThatPlainJumpsCannot) {
    std::vector<std::string> rows(12, "#...#");
    rows[0] = "#GGG#";
    rows.back() = "#.P.#";
    rows.emplace_back("#####");
    for (const bool wall_jump : {false, true}) {
        Play play(drawn(rows, {.wall_jump = wall_jump}));
        for (int kick = 0; kick < 8; ++kick) {
            play.hold(0.33, kick % 2 == 0 ? "right jump" : "left jump").tick();
        }
        EXPECT_EQ(play.state.outcome == Outcome::goal, wall_jump);
    }
}

TEST(Platformer, DashHoldsItsHeightAndWorksOnceBetweenLandings) {
    Play play(meadow({.dash = true}));
    const TilePlace before = player_place(play.world, play.hold(0.3, "jump").state);
    play.hold(0.15, "dash");
    EXPECT_NEAR(play.x() - before.x, 26 * 0.15, 0.001);
    EXPECT_EQ(play.y(), before.y);
    EXPECT_EQ(play.hold(0.05).hold(0.05, "dash").count(EventKind::dashed), 1);
    EXPECT_EQ(play.hold(1).hold(0.05, "dash").count(EventKind::dashed), 2);
}

TEST(Platformer, IceTakesLongerToStopOn) {
    const auto skid = [](char ground) {
        Play play(drawn({"P" + std::string(39, '.'), std::string(40, ground)}));
        const double before = play.hold(1.5, "right").x();
        return play.hold(2).x() - before;
    };
    EXPECT_LT(skid('#'), 0.35);
    EXPECT_NEAR(skid('I'), 3.1, 0.1);
}

TEST(Platformer, ClipFollowsWhatThePlayerDoes) {
    Play play(meadow({}));
    EXPECT_EQ(player_clip(play.world, play.state), Clip::idle);
    EXPECT_EQ(player_clip(play.world, play.hold(0.05, "left").state), Clip::walk_west);
    EXPECT_EQ(player_clip(play.world, play.hold(0.1, "jump").state), Clip::jump);
    EXPECT_EQ(player_clip(play.world, play.hold(0.4, "jump").state), Clip::fall);
    EXPECT_EQ(play.state.player.facing, Facing::west);
}

} // namespace
} // namespace ledge::test
