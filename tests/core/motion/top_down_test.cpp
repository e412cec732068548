#include "core/drawn_level.hpp"

#include <cmath>

namespace ledge::test {
namespace {

WorldParts field(const Movement& movement, char floor = '.') {
    std::vector<std::string> rows(40, std::string(40, floor));
    rows[20][20] = 'P';
    return drawn(rows, movement);
}

TEST(TopDown, DiagonalsAreNoFasterEvenWhileTurning) {
    for (const int rate : tick_rates) {
        Movement movement = top_down();
        movement.tick_rate = rate;
        movement.stop_time_x = 1;
        Play play(field(movement));
        play.hold(0.5, "right").hold(1, "right up");
        const auto speed = [rate](const Player& player) {
            return std::hypot(to_pixels(player.velocity.x), to_pixels(player.velocity.y)) * rate / tile;
        };
        EXPECT_THAT(play.trail, testing::Each(testing::ResultOf(speed, testing::Le(movement.run_speed + 0.001))));
        EXPECT_NEAR(speed(play.state.player), movement.run_speed, 0.001);
    }
}

TEST(TopDown, FrictionIsSetForEachAxis) {
    Movement movement = top_down();
    movement.stop_time_y = 1;
    Play play(field(movement));
    const Vector velocity = play.hold(0.5, "left down").hold(0.2).state.player.velocity;
    EXPECT_EQ(velocity.x, 0);
    EXPECT_GT(velocity.y, 0);
}

TEST(TopDown, FacesTheWayItWalksAndKeepsThatOnADiagonal) {
    Play play(field(top_down()));
    EXPECT_EQ(play.hold(0.1, "up").state.player.facing, Facing::north);
    EXPECT_EQ(player_clip(play.world, play.hold(0.1, "up left").state), Clip::walk_north);
    EXPECT_EQ(player_clip(play.world, play.hold(0.1, "left").hold(1).state), Clip::idle);
    EXPECT_EQ(play.state.player.facing, Facing::west);
}

TEST(TopDown, PlayerOfOneTileTurnsIntoACorridorWhileHuggingTheWall) {
    Movement movement = top_down();
    movement.player_width = movement.player_height = 1;
    for (const int rate : tick_rates) {
        movement.tick_rate = rate;
        Play play(drawn({"P.......", //
                         "###.####", //
                         "###.####", //
                         "###....G", //
                         "###.####"},
                        movement));
        EXPECT_EQ(play.hold(4, "right down").state.outcome, Outcome::goal) << rate;
    }
}

TEST(TopDown, SlipsRoundTheCornerOfADoorway) {
    Play play(drawn({"#G#", "#.#", "...", "..."}, top_down()));
    play.state = spawn_at(play.world, {to_fixed(tile - 5), to_fixed(3 * tile)});
    EXPECT_EQ(play.hold(1, "up").state.outcome, Outcome::goal);
    play.state = spawn_at(play.world, {to_fixed(tile - 8), to_fixed(3 * tile)});
    EXPECT_EQ(play.hold(1, "up").y(), 2);
}

TEST(TopDown, SlidesAlongASlantedWall) {
    Play play(drawn({"....G", //
                     ".../#", //
                     "P./##"},
                    top_down()));
    EXPECT_EQ(play.hold(2, "right").state.outcome, Outcome::goal);
}

TEST(TopDown, IcyFloorKeepsThePlayerSliding) {
    const auto skid = [](char floor) {
        Play play(field(top_down(), floor));
        const double before = play.hold(1.2, "right").x();
        return play.hold(2).x() - before;
    };
    EXPECT_GT(skid('i'), 8 * skid('.'));
}

TEST(TopDown, OneWayTileIsCrossedNorthwardOnly) {
    Play play(drawn({".", "=", "P"}, top_down()));
    EXPECT_EQ(play.hold(0.45, "up").hold(1, "down").feet(), 1);
}

TEST(TopDown, SpringThrowsThePlayerNorth) {
    Play play(drawn({"..", "..", "..", "..", "..", "..", "..", "..", "PS"}, top_down()));
    const double before = play.y();
    EXPECT_NEAR(before - play.hold(0.15, "right").hold(1).y(), 6, 0.3);
}

TEST(TopDown, SpringUnderAWallDoesNotTrapThePlayer) {
    EXPECT_EQ(Play(drawn({"####", "PS.G"}, top_down())).hold(1.5, "right").state.outcome, Outcome::goal);
}

TEST(TopDown, DashGoesTheWayThePlayerFaces) {
    Movement movement = top_down();
    movement.dash = true;
    Play play(field(movement));
    const double before = play.hold(0.1, "up").hold(0.5).y();
    EXPECT_NEAR(before - play.hold(0.15, "dash").y(), movement.dash_speed * movement.dash_time, 0.001);
}

TEST(TopDown, OneWayPlatformIsARaft) {
    Play play(with_entity(
        drawn({"P......"}, top_down()),
        {.role = Role::platform, .box = tiles(0, 0), .behaviour = {{Flag::one_way}}, .path = path_to(4, 0, 4)}));
    const double before = play.x();
    EXPECT_EQ(play.hold(1).x() - before, 4);
}

} // namespace
} // namespace ledge::test
