#include "core/long_run.hpp"

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

TEST(Determinism, ExportedLevelGivesThePinnedHash) {
    EXPECT_EQ(long_run_hash(load_world(LEDGE_LONG_RUN_FILE)), pinned_long_run_hash);
}

TEST(Determinism, CameraSettingsDoNotChangeARun) {
    const World world = load_world(LEDGE_LONG_RUN_FILE);
    const Movement movement = with_overrides(
        world.movement(), {{"camera_dead_zone_x", 1}, {"camera_dead_zone_y", 0}, {"camera_smoothing", 2}});
    ASSERT_NE(movement, world.movement());
    EXPECT_EQ(long_run_hash(world.with_movement(movement)), pinned_long_run_hash);
}

} // namespace
} // namespace ledge::test
