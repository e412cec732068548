#include "edit/project_edits.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {
namespace {

/// One character for each pixel: # is opaque.
Image image_from_text(const std::vector<std::string>& rows) {
    Image image = Image::blank({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            image.set({x, y}, rows[y][x] == '#' ? white : Color{});
        }
    }
    return image;
}

class SlicedSheet : public testing::Test {
protected:
    SlicedSheet() {
        add_tileset(project, "Sheet", add_image(project, "sheet.png", image_from_text({"##..#.", "##...."})), id);
        slice_tileset(project, id, {.slicing = {{2, 2}}, .solid_if_opaque = true});
    }

    [[nodiscard]] const IdList<TileType>& types() const { return project.tilesets.at(id).types; }

    Project project;
    Id id{7};
};

} // namespace

TEST(ProjectEdits, ANewLevelHasTheDefaultLayers) {
    Project project{.tile_size = {8, 12}};
    const Level& level = add_level(project, "Caves", Id{1}, Size{5, 4});
    EXPECT_FALSE(level.layers.at(default_layer_id({1}, DefaultLayer::background)).acts());
    EXPECT_TRUE(level.layers.at(default_layer_id({1}, DefaultLayer::ground)).acts());
    EXPECT_EQ(level.layers[2].kind, LayerKind::collision);
    EXPECT_EQ(level.layers[3].kind, LayerKind::entities);
    EXPECT_EQ(level.bounds(), (Rect{0, 0, 40, 48}));
    EXPECT_THROW(add_level(project, "Vast", Id{2}, Size{16385, 1}), Error);
}

TEST(ProjectEdits, ATopDownLevelIsWalledAllRound) {
    Project project{.movement = {.mode = MovementMode::top_down}};
    EXPECT_EQ(add_level(project, "Town", Id{1}).edges, (Edges{Edge::wall, Edge::wall, Edge::wall, Edge::wall}));
}

TEST(ProjectEdits, LevelsGetUniqueNamesAndFiles) {
    Project project;
    add_level(project, "../Caves", Id{0xabcdef00000001});
    add_level(project, "../Caves", Id{0x12345600000002});
    add_level(project, "../caves", Id{0xabcdef00000003});
    EXPECT_EQ(project.levels[0].file, "levels/caves-abcdef.json");
    EXPECT_EQ(project.levels[1].name, "../Caves 2");
    EXPECT_EQ(project.levels[2].file, "levels/caves-abcdef-2.json");
    EXPECT_GE(project.levels[1].place.x, project.level(project.levels[0].id).bounds().width);
}

TEST(ProjectEdits, ARenamedLevelKeepsItsFileAndTakesNoOthersName) {
    Project project;
    add_level(project, "A", Id{1});
    add_level(project, "B", Id{2});
    const std::string file = project.levels[1].file;
    rename_level(project, {2}, "B", &project);
    EXPECT_EQ(project.levels[1].name, "B");
    rename_level(project, {2}, "A", &project);
    EXPECT_EQ(project.levels[1].name, "A 2");
    EXPECT_EQ(project.levels[1].file, file);
    rename_level(project, {2}, "Not saved yet", nullptr);
    EXPECT_EQ(project.levels[1].file, "levels/not-saved-yet-000000.json");
}

TEST(ProjectEdits, AnIdenticalImageIsReusedAndAnotherGetsItsOwnPath) {
    Project project;
    const std::string key = add_image(project, "My Art.PNG", image_from_text({"#."}));
    EXPECT_THAT(key, testing::MatchesRegex("images/my-art-[0-9a-f]{6}\\.png"));
    EXPECT_EQ(add_image(project, "copy.png", image_from_text({"#."})), key);
    Project other_branch;
    EXPECT_NE(add_image(other_branch, "My Art.PNG", image_from_text({".#"})), key);
}

TEST_F(SlicedSheet, EmptySlotsAreSkippedAndOpaqueOnesAreSolid) {
    ASSERT_EQ(types().size(), 2);
    EXPECT_TRUE(types()[0].behaviour.flags.has(Flag::solid));
    EXPECT_EQ(types()[1].region.rect, (Rect{4, 0, 2, 2}));
    EXPECT_TRUE(types()[1].behaviour.flags.empty());
}

TEST_F(SlicedSheet, SlicingAgainKeepsEditedTypes) {
    project.edit_tile(types()[1].id).name = "Pebble";
    const Project before = project;
    slice_tileset(project, id, {.slicing = {{2, 2}}});
    EXPECT_EQ(project, before);
}

TEST_F(SlicedSheet, AnotherGridReplacesTheSlotsAndKeepsFreeRegions) {
    const Id first = types()[0].id;
    project.tilesets.edit(id).types.add({.id = {9}, .region = {.rect = {1, 0, 3, 2}}});
    slice_tileset(project, id, {.slicing = {{1, 1}}});
    EXPECT_EQ(types().size(), 6);
    EXPECT_TRUE(types().contains({9}));
    EXPECT_FALSE(types().contains(first));
    slice_tileset(project, id, {.slicing = {{2, 2}}});
    EXPECT_TRUE(types().contains(first));
}

} // namespace ledge::editor
