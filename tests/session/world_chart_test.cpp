#include "session/world/world_chart.hpp"

#include "session/world/level_loader.hpp"
#include "tools/drawn_world.hpp"

#include <future>
#include <semaphore>

namespace ledge::editor {
namespace {

struct Charting : DrawnWorld {
    WorldCharter charter;

    WorldChart chart() {
        Progress progress;
        return charter.chart(project(), progress);
    }

    void wall(Id level, CellRect cells) {
        set_up([&](Project& edited) { collision_of(edited, level).cells.fill(cells, Cell(block_id(Block::solid))); });
    }

    void put(Id level, const BehaviourOverrides& behaviour, Destination destination = {}) {
        set_up([&](Project& edited) {
            edited.edit_layer(level, default_layer_id(level, DefaultLayer::entities))
                .entities.add({.id = random_id(), .behaviour = behaviour, .destination = destination});
        });
    }
};

TEST_F(Charting, AJoinIsOpenWhereNeitherSideHasAWall) {
    wall(hall, {9, 0, 1, 4});
    wall(vault, {0, 7, 1, 3});
    ASSERT_EQ(chart().openings.size(), 1);
    EXPECT_EQ(chart().openings[0].area, (Rect{160, 64, 0, 48}));
    wall(vault, {0, 4, 1, 3});
    EXPECT_TRUE(chart().openings.empty());
    set_up([](Project& edited) { place_level(edited, attic, {-32, -160}); });
    ASSERT_EQ(chart().openings.size(), 1);
    EXPECT_EQ(chart().openings[0].area, (Rect{0, 0, 128, 0}));
    set_up([](Project& edited) { edited.world.joined = false; });
    EXPECT_TRUE(chart().openings.empty());
}

TEST_F(Charting, OnlyLevelsOfOneFloorOverlap) {
    set_up([](Project& edited) { place_level(edited, attic, {-150, -140}); });
    ASSERT_EQ(chart().overlaps.size(), 1);
    EXPECT_EQ(chart().overlaps[0].area, (Rect{0, 0, 10, 20}));
    set_up([](Project& edited) { edited.levels.edit(attic).depth = 1; });
    EXPECT_TRUE(chart().overlaps.empty());
}

TEST_F(Charting, AKeyIsLinkedToItsLockAndADoorToItsLevel) {
    const auto pickup = [](const std::string& name) {
        return BehaviourOverrides{
            .reactions = std::vector{Reaction{.effects = {{EffectKind::add, name}, {EffectKind::remove}}}}};
    };
    put(hall, pickup("Red key"));
    put(vault, pickup("Blue key"));
    put(attic, {.reactions = std::vector{Reaction{.conditions = {{"Red key"}}, .effects = {{EffectKind::remove}}}}});
    put(attic, turning_on({Flag::door}), {vault});
    const WorldChart made = chart();
    ASSERT_EQ(made.links.size(), 1);
    EXPECT_EQ(made.things[made.links[0].first].spot.level, hall);
    EXPECT_EQ(made.things[made.links[0].second].spot.level, attic);
    ASSERT_EQ(made.doors.size(), 1);
    EXPECT_EQ(made.doors[0].to.value().place, (WorldPoint{240, 80}));
}

TEST_F(Charting, NothingWaitsForALevelThatIsBeingLoaded) {
    std::promise<void> disk;
    std::counting_semaphore<> woken(0);
    Project opened = project();
    opened.levels.edit(vault).content = Lazy<Level>::loaded_by([answer = disk.get_future().share()] {
        answer.wait();
        return Level{};
    });
    LevelLoader loader([&] { woken.release(); });
    loader.follow(opened, hall);
    loader.follow(opened, hall);

    Progress progress;
    EXPECT_TRUE(charter.chart(opened, progress).openings.empty());
    EXPECT_TRUE(levels_near(opened, hall, {0, 0, 999, 999}).empty());
    disk.set_value();
    woken.acquire();
    EXPECT_EQ(charter.chart(opened, progress).openings.size(), 1);
    EXPECT_EQ(levels_near(opened, hall, {0, 0, 999, 999}).size(), 1);
}

} // namespace
} // namespace ledge::editor
