// Tiles on a sorted layer may overlap.
#include "session/commands/command.hpp"
#include "tools/easel.hpp"

namespace ledge::editor {
namespace {

struct Props : testing::Test {
    Easel easel{blank_drawing(10, 6)};

    Props() {
        easel.workspace.document.apply("Sort", [](Project& project) { edit_tile_layer(project).sorted = true; });
        easel.hold('T');
        for (const CellPoint place : {CellPoint{0, 0}, {1, 0}, {2, 1}}) {
            easel.click(place.x, place.y);
        }
    }

    [[nodiscard]] std::vector<CellPoint> anchors() const {
        std::vector<CellPoint> found;
        easel.grid().for_each_in(easel.grid().bounds(), [&](CellPoint place, Cell) { found.push_back(place); });
        return found;
    }
};

TEST_F(Props, AllSurviveBeingPaintedCloseTogether) {
    easel.hold('a');
    easel.click(1, 1);
    EXPECT_EQ(anchors(), (std::vector<CellPoint>{{0, 0}, {1, 0}, {1, 1}, {2, 1}}));
}

TEST_F(Props, TheEraserTakesTheOneInFront) {
    easel.workspace.choose_tool(ToolKind::eraser);
    easel.click(3, 1);
    EXPECT_EQ(anchors(), (std::vector<CellPoint>{{0, 0}, {1, 0}}));
    easel.click(2, 1);
    EXPECT_EQ(anchors(), (std::vector<CellPoint>{{0, 0}}));
}

TEST_F(Props, APickTakesOnlyTheOneInFront) {
    easel.pick({2, 0}, {2, 0});
    EXPECT_EQ(drawing_of(easel.workspace.brush().stamp), (Drawing{"T..", "..."}));
}

TEST_F(Props, OneIsMovedOutOfTheOthersAndBackAmongThem) {
    easel.workspace.choose_tool(ToolKind::marquee);
    easel.stroke({{2, 1}, {4, 2}});
    easel.stroke({{3, 1}, {7, 3}});
    EXPECT_EQ(anchors(), (std::vector<CellPoint>{{0, 0}, {1, 0}, {6, 3}}));
    easel.stroke({{7, 3}, {2, 1}});
    EXPECT_EQ(anchors(), (std::vector<CellPoint>{{0, 0}, {1, 0}, {1, 1}}));
}

TEST_F(Props, MergingDownKeepsThemAll) {
    run_command(easel.workspace, "layer.add_sorted");
    const Id upper = easel.workspace.layer_id();
    easel.hold('T');
    easel.click(1, 1);
    EXPECT_TRUE(easel.workspace.level()->layers.at(upper).sorts());
    run_command(easel.workspace, "layer.merge");
    EXPECT_EQ(anchors().size(), 4);
}

TEST(NewLayers, CollideOnlyWhereNoCollisionLayerDoesThat) {
    Workspace workspace(project_from({"a"}));
    run_command(workspace, "layer.add_visual");
    EXPECT_TRUE(workspace.layer()->acts());
    run_command(workspace, "layer.add_collision");
    run_command(workspace, "layer.add_visual");
    EXPECT_FALSE(workspace.layer()->acts());
}

} // namespace
} // namespace ledge::editor
