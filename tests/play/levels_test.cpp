#include "model/compile_fixture.hpp"
#include "play/play_test.hpp"

namespace ledge::editor {
namespace {

class PlayTestLevels : public testing::Test, public PlayableProject {
protected:
    static void run_right(PlayTest& play, int frames) {
        play.set_buttons({.right = true});
        for (int frame = 0; frame < frames; ++frame) {
            play.advance(1.0 / 60, {160, 90});
        }
    }

    void add_door(Id from, Id to) {
        project.edit_layer(from, actors)
            .entities.add(
                {.id = Id{22}, .position = {96, 160}, .behaviour = turning_on({Flag::door}), .destination = {to}});
    }
};

TEST_F(PlayTestLevels, DoorsLeadToAnotherLevelAndBackToOneWhoseCoinStaysGone) {
    const Id attic{70};
    project.levels.add({.id = attic, .name = "Attic", .content = project.levels[0].content});
    paint({3, 10}, Cell(coin));
    add_door(level, attic);
    add_door(attic, level);
    PlayTest play(project, level);
    run_right(play, 40);
    EXPECT_EQ(play.level(), attic);
    EXPECT_EQ(play.state().collected.size(), 0);
    while (play.level() == attic && play.seconds() < 2 && play.state().outcome == Outcome::running) {
        run_right(play, 1);
    }
    EXPECT_EQ(play.level(), level);
    EXPECT_EQ(play.state().collected.size(), 1);
}

TEST_F(PlayTestLevels, CameraFollowsAsTheLevelsSettingsSay) {
    project.edit_level(level).movement = {{"camera_dead_zone_x", 0}, {"camera_smoothing", 0}};
    PlayTest play(project, level);
    run_right(play, 120);
    EXPECT_NEAR(play.camera_center().x, play.player_area().center().x, 1e-6);
}

} // namespace
} // namespace ledge::editor
