#include "edit/path_edits.hpp"
#include "tools/easel.hpp"

namespace ledge::editor {
namespace {

struct Entities : testing::Test {
    Easel easel{blank_drawing(10, 10)};

    void place(Id type, int x, int y) {
        easel.workspace.choose_entity_type(type);
        easel.click(x, y);
    }

    [[nodiscard]] std::vector<Point> positions() const {
        std::vector<Point> found;
        for (const Entity& entity : easel.workspace.level()->layers.at(DrawnProject::actors).entities) {
            found.push_back(entity.position);
        }
        return found;
    }
};

TEST_F(Entities, ASecondPlayerStartReplacesTheFirstAndNoneGoesOutsideTheLevel) {
    place(DrawnProject::hero, 1, 1);
    place(DrawnProject::hero, 3, 2);
    place(DrawnProject::hero, -1, 2);
    EXPECT_EQ(positions(), (std::vector<Point>{{48, 32}}));
}

TEST_F(Entities, ADragPlacesARowInOneStepAsFarAsTheLevelGoes) {
    easel.workspace.choose_entity_type(DrawnProject::villager);
    easel.stroke({{2, 1}, {5, 1}, {-4, 2}});
    EXPECT_EQ(positions(), (std::vector<Point>{{32, 16}, {16, 16}, {0, 16}}));
    easel.workspace.document.undo();
    easel.workspace.repair();
    EXPECT_TRUE(positions().empty());
    easel.workspace.choose_entity_type(DrawnProject::hero);
    easel.stroke({{2, 1}, {2, 4}});
    EXPECT_EQ(positions(), (std::vector<Point>{{32, 64}}));
}

TEST_F(Entities, TheEraserTakesThoseThatItPassesOver) {
    easel.workspace.choose_entity_type(DrawnProject::villager);
    easel.stroke({{1, 1}, {5, 1}});
    easel.workspace.choose_tool(ToolKind::eraser);
    easel.stroke({{2, 1}, {4, 1}});
    EXPECT_EQ(positions(), (std::vector<Point>{{16, 16}, {80, 16}}));
    easel.workspace.document.undo();
    EXPECT_EQ(positions().size(), 5);
    easel.workspace.choose_tool(ToolKind::brush);
    EXPECT_EQ(easel.workspace.layer_id(), DrawnProject::tiles);
}

TEST_F(Entities, AFramedSelectionMovesTogetherInOneStep) {
    place(DrawnProject::villager, 1, 1);
    place(DrawnProject::villager, 2, 1);
    easel.workspace.choose_tool(ToolKind::select);
    easel.stroke({{0, 0}, {4, 4}});
    easel.stroke({{1, 1}, {5, 5}, {1, 3}});
    EXPECT_EQ(positions(), (std::vector<Point>{{16, 48}, {32, 48}}));
    easel.workspace.document.undo();
    EXPECT_EQ(positions(), (std::vector<Point>{{16, 16}, {32, 16}}));
}

TEST_F(Entities, UndoingAPlacementDropsItFromTheSelection) {
    place(DrawnProject::villager, 1, 1);
    EXPECT_EQ(easel.workspace.selection.entities.size(), 1U);
    easel.workspace.document.undo();
    easel.workspace.repair();
    EXPECT_TRUE(easel.workspace.selection.entities.empty());
}

TEST_F(Entities, APathKeepsItsRightAnglesAsItIsClickedOutAndDragged) {
    place(DrawnProject::villager, 0, 0);
    easel.workspace.choose_tool(ToolKind::path);
    easel.click(4, 2);
    EXPECT_EQ(path_points(*easel.workspace.sole_entity()), (std::vector<Point>{{0, 0}, {64, 0}, {64, 32}}));
    easel.stroke({{4, 0}, {6, 1}});
    EXPECT_EQ(path_points(*easel.workspace.sole_entity()), (std::vector<Point>{{0, 16}, {96, 16}, {96, 32}}));
    EXPECT_EQ(positions(), (std::vector<Point>{{0, 16}}));
}

TEST(Paths, RemovingTheFirstWaypointStandsTheEntityOnTheNext) {
    Entity entity{.position = {5, 5}};
    append_waypoint(entity, {20, 30}, false);
    remove_waypoint(entity, 0);
    EXPECT_EQ(entity.position, (Point{20, 30}));
    EXPECT_TRUE(entity.path.waypoints.empty());
}

} // namespace
} // namespace ledge::editor
