#include "core/drawn_level.hpp"

#include <ledge/clock.hpp>

namespace ledge::test {
namespace {

TEST(Clock, GivesTheSameTicksAtAnyFrameRate) {
    for (const int frames : {10, 60, 144, 1000}) {
        Clock clock(60);
        int ticks = 0;
        for (int frame = 0; frame < 10 * frames; ++frame) {
            ticks += clock.advance(1.0 / frames);
        }
        EXPECT_EQ(ticks, 600) << frames;
    }
}

TEST(Clock, SlowMotionStretchesATickAndTheFractionShowsHowFar) {
    Clock clock(50);
    clock.set_time_scale(0.25);
    EXPECT_EQ(clock.advance(0.02), 0);
    EXPECT_NEAR(clock.fraction(), 0.25, 1e-9);
    EXPECT_EQ(clock.advance(0.06), 1);
}

TEST(Clock, CatchUpAfterAStallIsCappedAndTimeNeverRunsBack) {
    Clock clock(60);
    EXPECT_EQ(clock.advance(30), 15);
    EXPECT_EQ(clock.advance(-1), 0);
}

TEST(Clock, PlayerStandingAtTenTicksASecondDoesNotSink) {
    Play play(drawn({"P", "="}, {.tick_rate = 10}));
    const Player standing = play.state.player;
    EXPECT_THAT(play.hold(10).trail, testing::Each(standing));
}

} // namespace
} // namespace ledge::test
