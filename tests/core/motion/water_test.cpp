#include "core/motion/each_way.hpp"

namespace ledge::test {
namespace {

class Water : public EachWay {
protected:
    /// Its surface is at row 5 and its bottom at row 17.
    [[nodiscard]] Play in_pool() const {
        std::vector<std::string> rows(4, padded("", 20));
        rows.push_back(padded("..P", 20));
        rows.insert(rows.end(), 12, padded("", 16, '~') + "####");
        rows.push_back(padded("", 20, '#'));
        return start(rows);
    }

    static double descent(Play& play, double seconds, std::string_view buttons = "") {
        const double before = play.y();
        return play.hold(seconds, buttons).y() - before;
    }
};
INSTANTIATE_TEST_SUITE_P(Moves, Water, EachWay::all());

TEST_P(Water, PlayerWhoCannotSwimSinksAndJumpsFromTheBottom) {
    Play play = in_pool();
    EXPECT_TRUE(play.hold(1).state.player.swimming);
    EXPECT_NEAR(descent(play, 1, "up jump"), movement.sink_speed, 0.001);
    EXPECT_NEAR(advance(play.hold(0.5, ahead), 1, ahead), movement.swim_speed, 0.001);
    EXPECT_EQ(play.hold(5).feet(), 17);
    EXPECT_NEAR(descent(play, movement.jump_time, "jump"), -movement.jump_height, 0.05);
}

TEST_P(Water, SwimmerGoesInAllDirectionsAndSinksAtRest) {
    movement.swim = true;
    Play play = in_pool();
    EXPECT_NEAR(descent(play.hold(1), 1), movement.sink_speed, 0.001);
    EXPECT_NEAR(descent(play.hold(0.2, "down"), 1, "down"), movement.swim_speed, 0.001);
    EXPECT_NEAR(descent(play.hold(0.4, "up"), 0.5, "up"), -movement.swim_speed / 2, 0.001);
    EXPECT_NEAR(descent(play, 0.2, "jump"), -movement.swim_speed / 5, 0.001);
    EXPECT_NEAR(advance(play.hold(0.2, ahead), 1, ahead), movement.swim_speed, 0.001);
    EXPECT_EQ(play.count(EventKind::jumped), 0);
}

TEST_P(Water, SwimmerRestsAtTheSurfaceAndJumpsOutFromIt) {
    movement.swim = true;
    Play play = in_pool();
    play.hold(2).hold(4, ahead + " up");
    EXPECT_EQ(descent(play, 0.5, "up"), 0);
    EXPECT_NEAR((play.y() + play.feet()) / 2, 5, 0.1);
    EXPECT_TRUE(play.state.player.swimming);
    play.hold(0.4, ahead + " jump").hold(1);
    EXPECT_EQ(play.feet(), 5);
    EXPECT_FALSE(play.state.player.swimming);
}

TEST_P(Water, NoFallIsFastEnoughToSkipIt) {
    movement.max_fall_speed = 2000;
    movement.jump_height = 200;
    movement.jump_time = 0.05;
    for (const bool swims : {false, true}) {
        movement.swim = swims;
        Play play = start({"P", ".", ".", ".", ".", "~", "^"});
        EXPECT_EQ(play.hold(0.1).state.outcome, Outcome::running);
        EXPECT_TRUE(play.state.player.swimming);
    }
}

TEST_P(Water, FromAboveItStopsWhoeverCannotSwimAtAnySpeed) {
    look_from_above();
    movement.swim = false;
    movement.dash = true;
    for (const double speed : {6.0, 2000.0}) {
        movement.run_speed = movement.dash_speed = speed;
        Play play = start({"....~...", "P...~..G", "....~..."});
        play.hold(1, ahead).hold(1, ahead + " dash");
        EXPECT_EQ(along(play), 4 - movement.player_width / 2);
    }
}

TEST_P(Water, FromAboveItSlowsASwimmerAtAnySpeed) {
    look_from_above();
    for (const double speed : {6.0, 2000.0}) {
        movement.run_speed = speed;
        Play play = start({"P.~~~~~~~~.G"});
        EXPECT_NEAR(advance(play.hold(0.5, ahead), 1, ahead), movement.swim_speed, 0.001);
        EXPECT_EQ(play.hold(3, ahead).state.outcome, Outcome::goal);
    }
}

TEST_P(Water, RaftIsBoardedRiddenAndLeftOverWaterAndHazards) {
    for (const WalkStyle style : {WalkStyle::free, WalkStyle::grid}) {
        for (const char* row : {"P~~~~~~~~..G", "P^^^^^^^^..G"}) {
            for (const double speed : {7.0, 2000.0}) {
                look_from_above();
                movement.swim = false;
                movement.walk_style = style;
                const Path crossing{{{.wait = 1}, {7 * tile, 0}}, PathMode::once, speed};
                Play play = start({row}, {raft_at(tiles(1, 0), crossing)});
                EXPECT_NEAR(along(play.hold(1.0 / 7, ahead).hold(2.5)), 8.5, 0.3) << row;
                EXPECT_FALSE(play.state.player.swimming);
                EXPECT_EQ(play.hold(1, ahead).state.outcome, Outcome::goal) << row;
            }
        }
    }
}

TEST_P(Water, PastTheRaftsEdgeWaterStopsAndAHazardKillsAtAnySpeed) {
    look_from_above();
    movement.swim = false;
    for (const double speed : {6.0, 2000.0}) {
        movement.run_speed = speed;
        Play wet = start({".~~~~...", "P~~~~..G", ".~~~~..."}, {raft_at(tiles(1, 1, 2))});
        EXPECT_EQ(along(wet.hold(1, ahead)), 3 - movement.player_width / 2);
        Play hot = start({"P^^^^..G"}, {raft_at(tiles(1, 0, 2))});
        EXPECT_EQ(hot.hold(1, ahead).state.outcome, Outcome::dead);
        EXPECT_NEAR(along(hot), 3 + movement.player_width / 2, 0.01);
        EXPECT_EQ(start({"P^^^^..G"}, {raft_at(tiles(1, 0, 4))}).hold(2, ahead).state.outcome, Outcome::goal);
    }
}

TEST_P(Water, EnemyHurtsTheRiderOfARaft) {
    look_from_above();
    const WorldEntity raft = raft_at(tiles(0, 0), path_to(7, 0, 7));
    const WorldEntity lava{.box = tiles(3, 0), .behaviour = {{Flag::hazard}}};
    WorldEntity saw = lava;
    saw.path = path_to(1, 0, 1);
    WorldEntity enemy = lava;
    enemy.role = Role::npc;
    EXPECT_EQ(start({"P......."}, {raft, lava}).hold(1).state.outcome, Outcome::running);
    EXPECT_EQ(start({"P......."}, {raft, saw}).hold(1).state.outcome, Outcome::dead);
    EXPECT_EQ(start({"P......."}, {raft, enemy}).hold(1).state.outcome, Outcome::dead);
}

} // namespace
} // namespace ledge::test
