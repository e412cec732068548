#include <ledge/camera.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

class Camera : public testing::Test {
protected:
    Camera() {
        camera.set_view_size(200, 100);
        camera.snap_to({495, 495, 10, 10}, level);
    }

    const Area level{0, 0, 1000, 1000};
    FollowCamera camera;
};

TEST_F(Camera, StaysStillWhileTheTargetIsInTheDeadZone) {
    camera.follow({505, 505, 10, 10}, level, 1);
    EXPECT_EQ(camera.view(), (Box{400, 450, 200, 100}));
}

TEST_F(Camera, SmoothingDoesNotDependOnTheFrameRate) {
    FollowCamera fine = camera;
    camera.follow({560, 495, 10, 10}, level, 0.1);
    for (int frame = 0; frame < 10; ++frame) {
        fine.follow({560, 495, 10, 10}, level, 0.01);
    }
    EXPECT_NEAR(camera.view().x, 430, 0.1);
    EXPECT_NEAR(camera.view().x, fine.view().x, 1e-6);
}

TEST_F(Camera, KeepsAFastTargetInViewButPansSlowlyToLookElsewhere) {
    FollowCamera looking = camera;
    looking.look_at({900, 495, 10, 10}, level, 0.001);
    EXPECT_LT(looking.view().x, 410);
    camera.follow({900, 495, 10, 10}, level, 0.001);
    EXPECT_EQ(camera.view().x, 710);
}

TEST_F(Camera, ClampsToTheLevelAndCentresASmallOne) {
    camera.follow({990, 0, 10, 10}, {0, 0, 1000, 60}, 10);
    EXPECT_EQ(camera.view(), (Box{800, -20, 200, 100}));
}

TEST_F(Camera, ShakeFadesOut) {
    const Box calm = camera.view();
    camera.shake(4, 0.3);
    EXPECT_NE(camera.view(), calm);
    camera.follow({495, 495, 10, 10}, level, 0.3);
    EXPECT_EQ(camera.view(), calm);
}

} // namespace
} // namespace ledge::test
