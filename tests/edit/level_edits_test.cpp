#include "edit/level_edits.hpp"

#include "base/limits.hpp"
#include "edit/layer_edits.hpp"
#include "edit/project_edits.hpp"
#include "edit/shift_log.hpp"
#include "model/drawn_grid.hpp"

namespace ledge::editor {
namespace {

TEST(ResizeLevel, EntitiesAndVariantsMoveWithTheCells) {
    Project project = project_from({"ab.", "###"});
    project.edit_layer(DrawnProject::level, DrawnProject::actors).entities.add({.id = {9}, .position = {3, 4}});
    const std::uint64_t roll = tile_layer(project).roll_at({1, 0});
    resize_level(project.edit_level(DrawnProject::level), {-2, -1, 4, 3});
    EXPECT_EQ(drawing_of(tile_layer(project).cells), (Drawing{"....", "..ab", "..##"}));
    EXPECT_EQ(tile_layer(project).roll_at({3, 1}), roll);
    EXPECT_EQ(project.edit_entity(DrawnProject::level, {9}).position, (Point{35, 20}));
}

TEST(ResizeLevel, TrimmingTileByTileKeepsWhatIsLeftOfACoarserLayer) {
    Project project = project_from({"......"});
    edit_tile_layer(project).cell_size = {32, 16};
    edit_tile_layer(project).cells = grid_from({"ab#"});
    resize_level(project.edit_level(DrawnProject::level), {1, 0, 5, 1});
    resize_level(project.edit_level(DrawnProject::level), {1, 0, 4, 1});
    EXPECT_EQ(drawing_of(tile_layer(project).cells), Drawing{"b#"});
    EXPECT_EQ(tile_layer(project).offset, Point{});
}

TEST(ResizeLevel, ContentsStayWhereTheyAreInTheWorld) {
    Project project = project_from({"ab.", "###"});
    project.levels.edit(DrawnProject::level).place = {100, 200};
    resize_level(project, DrawnProject::level, {-2, -1, 5, 3});
    EXPECT_EQ(project.levels[0].place, (Point{68, 184}));
    crop_level(project, DrawnProject::level, {3, 1, 1, 1});
    EXPECT_EQ(drawing_of(tile_layer(project).cells), Drawing{"b"});
    EXPECT_EQ(project.levels[0].place, (Point{116, 200}));
}

TEST(CropLevel, KeepsTheCellsOfAMovedLayerThatAreShownInside) {
    const auto cropped = [](int offset, int left) {
        Project project = project_from({"ab#o^G"});
        edit_tile_layer(project).offset = {offset, 0};
        crop_level(project, DrawnProject::level, {left, 0, 2, 1});
        return std::pair(drawing_of(tile_layer(project).cells)[0], tile_layer(project).offset.x);
    };
    EXPECT_EQ(cropped(32, 3), std::pair(std::string("b#"), 0));
    EXPECT_EQ(cropped(35, 3), std::pair(std::string("b#"), 3));
    EXPECT_EQ(cropped(-48, 0), std::pair(std::string("o^"), 0));
}

TEST(ShiftLog, TellsTheWayFromAnArrangementUntilThatIsForgotten) {
    Project project = project_from({"ab"});
    Level& level = project.edit_level(DrawnProject::level);
    resize_level(level, {0, 0, 2, 1});
    EXPECT_TRUE(level.shifts->empty());
    resize_level(level, {-1, 0, 3, 1});
    const Id grown = arrangement_of(level);
    for (std::size_t count = 0; count < most_shifts; ++count) {
        EXPECT_EQ(shifts_since({}, level).value_or(std::vector<Shift>()).size(), count + 1);
        splice_level(level, project, Axis::x, 1, 1);
    }
    EXPECT_FALSE(shifts_since({}, level));
    EXPECT_EQ(shifts_since(grown, level), *level.shifts);
}

TEST(ResizeLevel, RefusesSizesPastTheLimits) {
    Level level;
    EXPECT_THROW(resize_level(level, {0, 0, 0, 1}), Error);
    EXPECT_THROW(resize_level(level, {0, 0, 1, limits::level_side + 1}), Error);
}

TEST(SpliceLevel, TakesTheCellsOfAMovedLayerWhereTheyAreShown) {
    for (const int offset : {32, 30, 36}) {
        Project project = project_from({"ab#o.."});
        edit_tile_layer(project).offset = {offset, 0};
        Level& level = project.edit_level(DrawnProject::level);
        splice_level(level, project, Axis::x, 3, -1);
        EXPECT_EQ(drawing_of(tile_layer(project).cells), Drawing{"a#o.."});
        splice_level(level, project, Axis::x, 4, 1);
        EXPECT_EQ(drawing_of(tile_layer(project).cells), Drawing{"a#.o.."});
        EXPECT_THROW(splice_level(level, project, Axis::x, 0, -1), Error);
    }
}

TEST(OverrideMovement, KeepsAnOverrideThatEqualsTheProjectsValue) {
    Project project = project_from({"."});
    project.edit_level(DrawnProject::level).movement = {{"jump_height", project.movement.jump_height}};
    Movement faster = project.movement;
    faster.run_speed += 1;
    override_movement(project, DrawnProject::level, faster);
    EXPECT_EQ(project.level(DrawnProject::level).movement,
              (MovementOverrides{{"jump_height", faster.jump_height}, {"run_speed", faster.run_speed}}));
    override_movement(project, DrawnProject::level, project.movement);
    EXPECT_EQ(project.level(DrawnProject::level).movement, (MovementOverrides{{"jump_height", faster.jump_height}}));
}

TEST(AddLayer, GoesJustInFrontOfTheGivenOneUnderAnUnusedName) {
    Level level = project_from({"."}).level(DrawnProject::level);
    add_layer(level, LayerKind::visual, {9}, DrawnProject::tiles);
    EXPECT_EQ(level.layers[1].name, "Tiles 2");
    EXPECT_EQ(level.layers[1].cells.size(), level.size);
}

} // namespace
} // namespace ledge::editor
