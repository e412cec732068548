#include "exchange/export/export.hpp"
#include "model/compile_fixture.hpp"
#include "platform/scratch_folder.hpp"
#include "storage/project_files.hpp"

#include <ledge/replay.hpp>

#include <set>

namespace ledge::editor {
namespace {

TEST(LevelVersionsOfSamples, AreTheSameCompiledExportedAndJoined) {
    for (const char* sample : {"platformer", "village", "lighthouse"}) {
        const Project project = load_project(std::filesystem::path(LEDGE_SOURCE "/assets/samples") / sample);
        const LevelSource levels = [&](std::uint64_t id) { return compile_level(project, Id{id}); };
        const ScratchFolder folder;
        std::set<std::uint64_t> versions;
        for (const std::filesystem::path& file : export_levels(project, "json", folder.path)) {
            const World loaded = load_world(file);
            const World compiled = compile_level(project, Id{loaded.parts().id});
            EXPECT_EQ(level_version(loaded), level_version(compiled)) << file;
            EXPECT_EQ(level_version(loaded), level_version(compiled.joined(levels, 100))) << file;
            versions.insert(level_version(loaded));
        }
        EXPECT_EQ(versions.size(), project.levels.size());
    }
}

class LevelVersions : public testing::Test, public PlayableProject {
protected:
    static constexpr Id sign{40};

    LevelVersions() {
        paint({5, 10}, Cell(slope));
        paint({7, 10}, Cell(coin));
        project.edit_tile(coin).behaviour.logic.present_while = {{"Lamp"}};
        entities().add({.id = sign, .position = {200, 160}, .behaviour = {{{Flag::sign}}, {{"text", "A\n---\nB"}}}});
        last_ = version();
    }

    IdList<Entity>& entities() { return project.edit_layer(level, actors).entities; }
    std::uint64_t version() { return level_version(compiler_.compile(project, level)); }
    /// Since it was last asked.
    bool has_changed() { return std::exchange(last_, version()) != version(); }

private:
    LevelCompiler compiler_;
    std::uint64_t last_ = 0;
};

TEST_F(LevelVersions, ArePinnedSinceTestersFilesHoldThem) {
    EXPECT_EQ(version(), 0x6f45d6d656c041e0U);
}

TEST_F(LevelVersions, StayWithArtNamesCameraWordingAndTheOrderOfTiles) {
    paint({9, 10}, Cell(flower));
    paint({9, 11}, Cell(rock, mirror_x));
    add_layer(LayerKind::visual, Id{50}).cells.set({1, 1}, Cell(flower));
    EXPECT_FALSE(has_changed());
    project.levels.edit(level).name = "Pits";
    project.movement.camera_width = 40;
    entities().add({.id = Id{41}, .behaviour = {{{Flag::camera_zone}}}});
    project.variables.add({.id = Id{60}, .variable = {"Unused", Lifetime::visit}});
    EXPECT_FALSE(has_changed());
    entities().edit(sign).behaviour = {{{Flag::sign}}, {{"text", "Hello\n---\nAgain"}}};
    EXPECT_FALSE(has_changed());
    TileType twin = *project.find_tile(rock).type;
    twin.id = Id{14};
    project.tilesets.edit(tileset).types.add(twin);
    paint({0, 11}, Cell(twin.id));
    EXPECT_FALSE(has_changed());
    EXPECT_EQ(level_version(compile_level(project, level)), version());
}

TEST_F(LevelVersions, ChangeWithAllThatARunCanMeet) {
    paint({70, 3}, Cell(rock));
    EXPECT_TRUE(has_changed());
    paint({5, 10}, Cell(slope, mirror_x));
    EXPECT_TRUE(has_changed());
    project.edit_tile(rock).behaviour.friction = 0.5;
    EXPECT_TRUE(has_changed());
    project.movement.jump_height = 4;
    EXPECT_TRUE(has_changed());
    project.edit_level(level).edges.right = Edge::open;
    EXPECT_TRUE(has_changed());
    entities().edit(start).position.x += 1;
    EXPECT_TRUE(has_changed());
    entities().edit(sign).behaviour = {{{Flag::sign}}, {{"text", "One page"}}};
    EXPECT_TRUE(has_changed());
    project.variables.add({.id = Id{60}, .variable = {"Lamp", Lifetime::visit}});
    EXPECT_TRUE(has_changed());
    project.variables.add({.id = Id{61}, .variable = {"Coins", Lifetime::game, true}});
    EXPECT_TRUE(has_changed());
}

} // namespace
} // namespace ledge::editor
