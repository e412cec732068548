#include "core/drawn_level.hpp"

#include <ledge/animation.hpp>
#include <ledge/journey.hpp>

namespace ledge::test {
namespace {

constexpr std::uint64_t door_id = 9;

/// A level with a door at a column, which leads to the door of the level `to`.
World room(std::uint64_t id, const std::string& row, int column, std::uint64_t to, const Movement& movement = {}) {
    WorldParts parts = drawn({row, std::string(row.size(), '#')}, movement);
    parts.id = id;
    const Behaviour door{{Flag::door}};
    return World(with_entity(
        parts, {.id = door_id, .box = tiles(column, 0), .behaviour = door, .door_level = to, .door_entity = door_id}));
}

/// Whether a door was taken within two seconds.
bool walk(Journey& journey, Input input, const LevelSource& levels) {
    for (int tick = 0; tick < 120; ++tick) {
        if (journey.step(input, levels)) {
            return true;
        }
    }
    return false;
}

TEST(Journeys, GoThereAndBackAndEachLevelKeepsWhatWasCollected) {
    const std::array worlds{room(1, "P.o....", 5, 2), room(2, "P.o.o..", 0, 1)};
    const LevelSource levels = [&](std::uint64_t id) { return worlds.at(id - 1); };
    Journey journey(worlds[0]);
    ASSERT_TRUE(walk(journey, {.right = true}, levels));
    EXPECT_EQ(journey.world().parts().id, 2U);
    EXPECT_EQ(journey.state().collected.size(), 0);
    EXPECT_EQ(journey.player_box(0), journey.player_box(1));
    EXPECT_FALSE(walk(journey, {.right = true}, levels));
    ASSERT_TRUE(walk(journey, {.left = true}, levels));
    EXPECT_EQ(player_place(journey.world(), journey.state()).x, 5.125);
    EXPECT_FALSE(walk(journey, {.left = true}, levels));
    EXPECT_EQ(journey.state().collected.size(), 1);
    EXPECT_EQ(journey.collected_count(), 3);
}

TEST(Journeys, NothingBehindADoorIsMetAtAnySpeed) {
    const Movement fast{.tick_rate = 30, .run_speed = 2000, .acceleration_time = 0};
    for (const bool mirror : {false, true}) {
        Journey journey(room(1, mirror ? "G^o...o.P" : "P.o...o^G", 4, 2, fast));
        const LevelSource levels = [](std::uint64_t id) { return room(id, "P...", 2, 1); };
        std::vector<Event> events;
        ASSERT_TRUE(journey.step({.left = mirror, .right = !mirror}, levels, &events));
        EXPECT_EQ(journey.state().outcome, Outcome::running);
        EXPECT_EQ(journey.collected_count(), 1);
        ASSERT_EQ(events.size(), 2U);
        EXPECT_EQ(events.back().kind, EventKind::door);
    }
}

TEST(Journeys, DoorToNoLevelStaysShut) {
    Journey journey(room(1, "P....G", 2, 2));
    EXPECT_FALSE(walk(journey, {.right = true}, [](std::uint64_t) { return std::nullopt; }));
    EXPECT_EQ(journey.state().outcome, Outcome::goal);
}

TEST(Journeys, LevelThatFailsToLoadLeavesThePlayerBeforeTheDoor) {
    Journey journey(room(1, "P....", 2, 2));
    const LevelSource broken = [](std::uint64_t) -> World { throw InputError("unreadable"); };
    EXPECT_THROW(walk(journey, {.right = true}, broken), InputError);
    EXPECT_TRUE(journey.step({.right = true}, [](std::uint64_t id) { return room(id, "P...", 2, 1); }));
}

TEST(Animation, FramesLoopAndOnesWithNoLengthAreSkipped) {
    const std::array lengths{100, 0, 50};
    for (const auto& [time, frame] : {std::pair(0, 0U), {99, 0U}, {100, 2U}, {149, 2U}, {150, 0U}, {-1, 2U}}) {
        EXPECT_EQ(frame_at(lengths, time), frame) << time;
    }
    EXPECT_EQ(frame_at({}, 5), 0U);
}

} // namespace
} // namespace ledge::test
