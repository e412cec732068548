// Faults that other engines are known for, each at every tick rate, in both directions and for several player sizes.
#include "core/drawn_level.hpp"

#include <ledge/clock.hpp>

#include <cmath>

namespace ledge::test {
namespace {

using Rows = std::vector<std::string>;

/// The tick rate, the player's side in tiles, and whether the level is mirrored.
class KnownFaults : public testing::TestWithParam<std::tuple<int, double, bool>> {
protected:
    [[nodiscard]] Play play_in(const Rows& rows) const { return Play(drawn(mirror ? mirrored(rows) : rows, movement)); }
    /// Tiles from the level's side that is drawn on the left to the player's leading side.
    [[nodiscard]] double front(const Play& play) const {
        return mirror ? play.world.parts().size.width - play.x() : play.right();
    }

    double side = std::get<1>(GetParam());
    bool mirror = std::get<2>(GetParam());
    Movement movement{.tick_rate = std::get<0>(GetParam()), .player_width = side, .player_height = side};
    std::string forward = mirror ? "left" : "right";
    std::string backward = mirror ? "right" : "left";
};
INSTANTIATE_TEST_SUITE_P(Each, KnownFaults,
                         testing::Combine(testing::ValuesIn(tick_rates), testing::Values(0.25, 0.75, 1.0),
                                          testing::Bool()));

TEST_P(KnownFaults, SeamsInAFloorOrACeilingCostNoSpeed) {
    const std::string rock(24, '#');
    const std::string lane = "P" + std::string(23, '.');
    for (const auto& [mode, push] : {std::pair(MovementMode::platformer, ""),
                                     {MovementMode::platformer, " jump"},
                                     {MovementMode::top_down, " up"},
                                     {MovementMode::top_down, " down"}}) {
        movement.mode = mode;
        Play play = play_in({rock, lane, rock});
        const double before = front(play.hold(0.8, forward + push));
        const double first = front(play.hold(0.2, forward + push)) - before;
        EXPECT_GT(first, 0.2 * 0.7 * movement.run_speed) << push;
        EXPECT_NEAR(front(play.hold(1, forward + push)) - before, 6 * first, 0.01) << push;
    }
}

TEST_P(KnownFaults, SeamsInAWallChangeNeitherAJumpNorAFall) {
    Rows rows(7, ".#");
    rows.insert(rows.end(), {"P#", "##"});
    Play pushing = play_in(rows);
    Play free = pushing.hold(0.5, forward);
    for (int tick = 0; tick < movement.tick_rate; ++tick) {
        pushing.tick({.left = mirror, .right = !mirror, .jump = true});
        free.tick({.jump = true});
        ASSERT_EQ(pushing.y(), free.y()) << tick;
    }
    EXPECT_LT(pushing.highest_feet(), 5);
}

TEST_P(KnownFaults, PlayerOfOneTileEntersAndLeavesTunnelsAndShafts) {
    movement.player_width = movement.player_height = 1;
    movement.run_speed = 12 * side;
    Play down = play_in({"P.......", //
                         "###.####", //
                         "###.####", //
                         "###....G", //
                         "###.####", //
                         "###^####"});
    EXPECT_EQ(down.hold(4, forward).state.outcome, Outcome::goal);
    Play up = play_in({"#.###", //
                       "#.###", //
                       "#...G", //
                       "#.###", //
                       "#P###", //
                       "#####"});
    EXPECT_EQ(up.hold(3, forward + " jump").state.outcome, Outcome::goal);
}

TEST_P(KnownFaults, SlopeIntoAWallDoesNotJitterAndTheWayDownDoesNotBounce) {
    for (const double speed : {3.0, 9.0, 40.0}) {
        movement.run_speed = speed;
        Play play = play_in({"....#", //
                             ".../#", //
                             "P./##", //
                             "#####"});
        const Player rested = play.hold(2, forward).state.player;
        EXPECT_EQ(front(play), 4);
        play.trail.clear();
        EXPECT_THAT(play.hold(0.5, forward).trail, testing::Each(rested));
        EXPECT_EQ(play.hold(2, backward).feet(), 3);
        EXPECT_TRUE(play.always_on_ground()) << speed;
        EXPECT_TRUE(std::is_sorted(play.trail.begin(), play.trail.end(), [](const Player& one, const Player& other) {
            return one.position.y < other.position.y;
        }));
    }
}

TEST_P(KnownFaults, JumpFromTheEdgeOrSeamOfAOneWayPlatformLandsOnIt) {
    Play play = play_in({"......", "..==..", "......", "######"});
    const Extent size = play.world.player_size();
    for (const Fixed left : {to_fixed(2 * tile - size.width) + 1, to_fixed(3 * tile - size.width),
                             to_fixed(3 * tile) - 1, to_fixed(3 * tile), to_fixed(4 * tile) - 1}) {
        play.state = spawn_at(play.world, {left, to_fixed(tile - size.height)});
        EXPECT_EQ(play.hold(1.2, "jump").feet(), 1) << left;
    }
    EXPECT_EQ(play.count(EventKind::jumped), 5);
}

TEST_P(KnownFaults, FallThatBeginsInsideAOneWayPlatformGoesOn) {
    for (const double height : {2.1, 2.5, 2.95}) {
        movement.jump_height = height;
        Play play = play_in({"..", "=.", "..", "P.", "##"});
        EXPECT_EQ(play.hold(1.5, "jump").feet(), 4) << height;
        EXPECT_GT(play.highest_feet(), 1);
    }
}

TEST_P(KnownFaults, SpawnInsideTheFloorStandsOnItAndGathersNoSpeed) {
    for (const int depth : {1, 8, 20}) {
        Play play = play_in({".....", "#####", "#####", "#####", "#####"});
        play.state = spawn_on(play.world, 2 * tile, tile + depth);
        EXPECT_EQ(play.hold(1).feet(), 1) << depth;
        EXPECT_EQ(play.state.player.velocity, Vector{});
        EXPECT_EQ(front(play.hold(1, forward)), 5);
    }
}

TEST_P(KnownFaults, WallsEdgesAndFloorsStopGreatSpeedAndLetGo) {
    movement.run_speed = movement.max_fall_speed = 2000;
    movement.acceleration_time = 0;
    movement.jump_height = 200;
    Play play = play_in({"#########", "......#..", "P.....#..", "#########"});
    EXPECT_EQ(front(play.hold(0.1, forward)), 6);
    EXPECT_EQ(front(play.hold(0.1, backward)), side);
    EXPECT_EQ(front(play.hold(0.1, forward)), 6);
    EXPECT_EQ(play.hold(0.5, "jump").feet(), 3);
    EXPECT_EQ(play.highest_feet(), 1 + side);
}

TEST_P(KnownFaults, DiagonalHitOnAnExactCornerNeitherPassesNorSticks) {
    movement.mode = MovementMode::top_down;
    movement.acceleration_time = 0;
    for (const double speed : {9.0, 2000.0}) {
        for (const bool upward : {false, true}) {
            movement.run_speed = speed;
            Rows rows{"..#G", //
                      "..#G", //
                      "##GG", //
                      "GGGG"};
            if (upward) {
                std::reverse(rows.begin(), rows.end());
            }
            WorldParts parts = drawn(mirror ? mirrored(rows) : rows, movement);
            parts.edges = {Edge::wall, Edge::wall, Edge::wall, Edge::wall};
            Play play(parts);
            const Fixed far = to_fixed(4 * tile - play.world.player_size().width);
            const Vector start{mirror ? far : 0, upward ? far : 0};
            play.state = spawn_at(play.world, start);
            EXPECT_EQ(front(play.hold(1, forward + (upward ? " up" : " down"))), 2);
            EXPECT_EQ(upward ? play.y() : play.feet(), 2);
            EXPECT_EQ(play.hold(1, backward + (upward ? " down" : " up")).state.player.position, start);
        }
    }
}

TEST_P(KnownFaults, StandingAtTenFramesASecondDoesNotSink) {
    for (const char* ground : {"##", "==", "/#", "H#"}) {
        Play play = play_in({"P.", ground, "##"});
        const Player standing = play.hold(1).state.player;
        play.trail.clear();
        Clock clock(movement.tick_rate);
        for (int frame = 0; frame < 20; ++frame) {
            play.hold(1.0 * clock.advance(0.1) / movement.tick_rate);
        }
        EXPECT_EQ(std::ssize(play.trail), 2 * movement.tick_rate);
        EXPECT_THAT(play.trail, testing::Each(standing)) << ground;
    }
}

TEST(Presets, TopDownSpeedIsThatOfTheSettingAtEachRateAndInEachDirection) {
    for (const int rate : tick_rates) {
        for (const char* buttons : {"left", "right", "up", "down", "left up", "right down"}) {
            Movement movement = top_down();
            movement.tick_rate = rate;
            Play play(WorldParts{.size = {40, 40}, .movement = movement});
            play.state = spawn_on(play.world, 20 * tile, 20 * tile);
            const TilePlace before = player_place(play.world, play.hold(1, buttons).state);
            play.hold(1, buttons);
            EXPECT_NEAR(std::hypot(play.x() - before.x, play.y() - before.y), movement.run_speed, 0.01) << buttons;
        }
    }
}

} // namespace
} // namespace ledge::test
