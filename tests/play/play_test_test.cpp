#include "play/play_test.hpp"

#include "model/drawn_grid.hpp"

namespace ledge::editor {
namespace {

constexpr double one_tick = 1.0 / 60;

void play_frames(PlayTest& play, Input buttons, int frames, double seconds = one_tick) {
    play.set_buttons(buttons);
    for (int frame = 0; frame < frames; ++frame) {
        play.advance(seconds, {320, 180});
    }
}

TEST(PlayTest, ARunCollectsAndWinsWithoutChangingTheProject) {
    const Drawing rows{"..o.o.G", "#######"};
    const Project project = project_from(rows);
    PlayTest play(project, DrawnProject::level);
    play_frames(play, {.right = true}, 180);
    EXPECT_EQ(play.state().outcome, Outcome::goal);
    EXPECT_EQ(play.state().collected.size(), 2U);
    EXPECT_EQ(project, project_from(rows));
    play.restart();
    EXPECT_EQ(play.state(), PlayTest(project, DrawnProject::level).state());
}

TEST(PlayTest, TheFrameRateNeverChangesARun) {
    const Project project = project_from({"............o.................", //
                                          "......#.......o...............", //
                                          "##############################"});
    const auto run_at = [&](int frames_per_second) {
        PlayTest play(project, DrawnProject::level);
        for (const bool jump : {false, true, false, true}) {
            play_frames(play, {.right = true, .jump = jump}, frames_per_second / 2, 1.0 / frames_per_second);
        }
        return play.state();
    };
    EXPECT_EQ(run_at(60).tick, 120);
    for (const int rate : {6, 24, 50, 144, 1000}) {
        EXPECT_EQ(run_at(rate), run_at(60)) << rate;
    }
}

TEST(PlayTest, ATapBetweenTwoTicksStillJumps) {
    PlayTest play(project_from({"...", "###"}), DrawnProject::level);
    play_frames(play, {}, 5);
    const double standing = play.player_area().y;
    play.set_buttons({.jump = true});
    play_frames(play, {}, 3);
    EXPECT_LT(play.player_area().y, standing);
}

TEST(PlayTest, APausedRunMovesOnlyByItsSteps) {
    PlayTest play(project_from({"...", "###"}), DrawnProject::level);
    play.step_once();
    play_frames(play, {.right = true}, 30);
    EXPECT_EQ(play.state().tick, 1);
}

TEST(PlayTest, ADeathIsCountedAndThePlayerReturnsToTheStart) {
    PlayTest play(project_from({"...^.", "#####"}), DrawnProject::level);
    const WorldRect start = play.player_area();
    play_frames(play, {.right = true}, 40);
    play_frames(play, {}, 90);
    EXPECT_EQ(play.deaths(), 1);
    EXPECT_EQ(play.player_area(), start);
}

TEST(PlayTest, AWallPaintedDuringARunStopsThePlayer) {
    Project project = project_from({"......G", "#######"});
    PlayTest play(project, DrawnProject::level);
    play_frames(play, {.right = true}, 5);
    edit_tile_layer(project).cells.set({4, 0}, letter_cell('#'));
    play.follow_edits(project);
    play_frames(play, {.right = true}, 120);
    EXPECT_EQ(play.state().tick, 125);
    EXPECT_DOUBLE_EQ(play.player_area().right(), 4 * DrawnProject::side);
}

} // namespace
} // namespace ledge::editor
