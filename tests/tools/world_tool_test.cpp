#include "session/commands/command.hpp"
#include "tools/drawn_world.hpp"

namespace ledge::editor {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

using WorldGestures = DrawnWorld;

TEST_F(WorldGestures, ARoomMovesByWholeTilesAsOneStep) {
    drag({50, -400}, {1001, -395});
    EXPECT_EQ(area_of(attic).origin(), (Point{944, -480}));
    EXPECT_EQ(workspace.level_id(), attic);
    EXPECT_EQ(steps(), 1);
}

TEST_F(WorldGestures, ARoomSnapsToTheSideAndTheTilesOfOneThatIsOffTheGrid) {
    set_up([](Project& edited) { place_level(edited, vault, {1005, 3}); });
    drag({50, -400}, {50 + 1005 + 160 + 9, 80 + 3 + 45});
    EXPECT_EQ(area_of(attic).origin(), (Point{1005 + 160, 3 + 48}));
    EXPECT_EQ(neighbours_of(project(), attic).size(), 1);
}

TEST_F(WorldGestures, ARoomSnapsToTheWorldGridUnlessAltIsHeld) {
    set_up([](Project& edited) { edited.world.grid = {160, 80}; });
    drag({50, -400}, {50 + 250, -400 + 30});
    EXPECT_EQ(area_of(attic).origin(), (Point{320, -480}));
    held.alt = true;
    drag({400, -400}, {407, -397});
    EXPECT_EQ(area_of(attic).origin(), (Point{327, -477}));
}

TEST_F(WorldGestures, ACancelledDragAndAClickChangeNothing) {
    const Project before = project();
    toolbox.press(workspace, at({50, 50}), false);
    toolbox.drag(workspace, at({500, 500}));
    EXPECT_NE(project(), before);
    toolbox.cancel(workspace);
    click({200, 50});
    click({900, 900});
    EXPECT_EQ(project(), before);
    EXPECT_EQ(workspace.level_id(), vault);
}

TEST_F(WorldGestures, ADragOverNothingAddsARoomLikeItsNeighbourAndStopsAtIt) {
    set_up([](Project& edited) {
        collision_of(edited, vault).name = "Walls";
        collision_of(edited, vault).cells.set({}, Cell(block_id(Block::solid)));
    });
    drag({450, 35}, {250, 125});
    const Id added = workspace.level_id();
    EXPECT_EQ(area_of(added), (Rect{320, 32, 128, 96}));
    EXPECT_EQ(workspace.level()->layers[2].name, "Walls");
    EXPECT_EQ(workspace.level()->layers[2].cells, Grid({8, 6}));
    EXPECT_TRUE(workspace.level()->shifts->empty());
    EXPECT_EQ(steps(), 1);
    run_command(workspace, "edit.undo");
    EXPECT_EQ(workspace.level_id(), hall);
    run_command(workspace, "edit.redo");
    EXPECT_EQ(workspace.level_id(), added);
    EXPECT_EQ(workspace.mode, Mode::world);
}

TEST_F(WorldGestures, ANewRoomFillsTheCellsOfTheGridOnTheShownFloor) {
    set_up([](Project& edited) {
        edited.world.grid = {160, 160};
        edited.levels.edit(attic).depth = 2;
    });
    run_command(workspace, "floor.above");
    drag({20, 20}, {170, 40});
    EXPECT_EQ(area_of(workspace.level_id()), (Rect{0, 0, 320, 160}));
    EXPECT_EQ(shown_floor(workspace), 2);
    EXPECT_EQ(project().levels.size(), 4);
}

TEST_F(WorldGestures, ResizingLeavesTheContentsWhereTheyAreInTheWorld) {
    const Cell rock(block_id(Block::solid));
    set_up([&](Project& edited) { collision_of(edited, hall).cells.set({1, 1}, rock); });
    drag({1, 1}, {-30, -50});
    EXPECT_EQ(area_of(hall), (Rect{-32, -48, 192, 208}));
    EXPECT_EQ(workspace.level()->layers[2].cells.at({3, 4}), rock);
    EXPECT_EQ(steps(), 1);
    run_command(workspace, "edit.undo");
    EXPECT_EQ(workspace.mode, Mode::world);
}

TEST_F(WorldGestures, AnEdgeSnapsToTheRoomThatItNearsAndNeverPassesItsOpposite) {
    drag({80, 0}, {80, -309});
    EXPECT_EQ(area_of(hall), (Rect{0, -320, 160, 480}));
    drag({0, 50}, {900, 50});
    EXPECT_EQ(area_of(hall), (Rect{144, -320, 16, 480}));
}

TEST_F(WorldGestures, ShiftSelectsByClickAndByBoxAndTheSelectionMovesTogether) {
    held.shift = true;
    click({50, -400});
    EXPECT_THAT(selected_levels(workspace), UnorderedElementsAre(hall, attic));
    click({50, 50});
    EXPECT_THAT(selected_levels(workspace), ElementsAre(attic));
    drag({100, 100}, {200, 300});
    EXPECT_THAT(selected_levels(workspace), UnorderedElementsAre(hall, vault));
    held.shift = false;
    drag({200, 50}, {200, 370});
    EXPECT_EQ(area_of(hall).origin(), (Point{0, 320}));
    EXPECT_EQ(area_of(vault).origin(), (Point{160, 320}));
    EXPECT_EQ(steps(), 1);
    click({50, 400});
    EXPECT_THAT(selected_levels(workspace), ElementsAre(hall));
}

TEST_F(WorldGestures, TheKeysForEntitiesNudgeDuplicateAndDeleteTheSelectedLevels) {
    set_up([](Project& edited) { edited.world.grid = {160, 160}; });
    select_levels(workspace, {hall, vault});
    run_command(workspace, "entity.nudge_down");
    run_command(workspace, "entity.nudge_right_tile");
    EXPECT_EQ(area_of(vault).origin(), (Point{176, 160}));
    EXPECT_EQ(steps(), 1);

    run_command(workspace, "entity.duplicate");
    const std::vector<Id> copies = selected_levels(workspace);
    ASSERT_EQ(copies.size(), 2);
    EXPECT_EQ(area_of(copies[0]).origin(), (Point{496, 160}));
    EXPECT_THAT(neighbours_of(project(), copies[0]), ElementsAre(Neighbour{copies[1], {160, 0, 160, 160}}));

    run_command(workspace, "edit.delete");
    EXPECT_EQ(project().levels.size(), 3);
    EXPECT_THAT(selected_levels(workspace), ElementsAre(vault));
    EXPECT_EQ(steps(), 3);
}

TEST_F(WorldGestures, OutsideTheWorldViewOnlyTheOpenLevelIsDeleted) {
    run_command(workspace, "select.all");
    EXPECT_EQ(selected_levels(workspace).size(), 3);
    workspace.mode = Mode::level;
    run_command(workspace, "level.delete");
    EXPECT_EQ(project().levels.size(), 2);
}

TEST_F(WorldGestures, OnlyTheShownFloorCanBeClickedOrJoined) {
    run_command(workspace, "level.raise");
    EXPECT_TRUE(neighbours_of(project(), hall).empty());
    click({200, 50});
    run_command(workspace, "select.all");
    EXPECT_THAT(selected_levels(workspace), ElementsAre(hall));
    EXPECT_FALSE(find_command("floor.above").is_enabled(workspace));
    run_command(workspace, "floor.below");
    EXPECT_EQ(workspace.level_id(), vault);
}

TEST_F(WorldGestures, NeighboursIncludeCornersAndAreEnteredOnTheLayerOfTheSameName) {
    set_up([](Project& edited) { place_level(edited, attic, {-160, -160}); });
    workspace.mode = Mode::level;
    workspace.choose_layer(default_layer_id(hall, DefaultLayer::background));
    EXPECT_EQ(neighbour_under(workspace, at({-5, -5})), (Neighbour{attic, {-160, -160, 160, 160}}));
    EXPECT_EQ(neighbour_under(workspace, at({5, 5})), std::nullopt);
    enter_neighbour(workspace, vault);
    EXPECT_EQ(workspace.layer_id(), default_layer_id(vault, DefaultLayer::background));

    ASSERT_NE(neighbour_under(workspace, at({-5, 5})), std::nullopt);
    workspace.choose_tool(ToolKind::ruler);
    EXPECT_EQ(neighbour_under(workspace, at({-5, 5})), std::nullopt);
    run_command(workspace, "world.join");
    EXPECT_TRUE(surrounding_levels(workspace).empty());
}

} // namespace
} // namespace ledge::editor
