#include "tools/easel.hpp"

namespace ledge::editor {
namespace {

TEST(Painting, TheFirstClickInANewWorkspacePaintsASolidTile) {
    Easel easel({"..."});
    easel.click(1, 0);
    EXPECT_EQ(easel.drawing(), Drawing{".#."});
}

TEST(Painting, AFastStrokeLeavesNoGaps) {
    Dice dice;
    for (int round = 0; round < 40; ++round) {
        Easel easel(blank_drawing(40, 12));
        const std::vector ends{dice.place_in(easel.grid().bounds()), dice.place_in(easel.grid().bounds())};
        easel.stroke(ends);
        std::vector<CellPoint> painted;
        easel.grid().for_each_in(easel.grid().bounds(), [&](CellPoint place, Cell) { painted.push_back(place); });
        const CellRect area = spanning(ends[0], ends[1]);
        ASSERT_EQ(std::ssize(painted), std::max(area.width, area.height));
        for (const CellPoint place : painted) {
            int near = 0;
            easel.grid().for_each_in(spanning(place, place).grown(1), [&](CellPoint, Cell) { ++near; });
            const bool is_end = place == ends[0] || place == ends[1];
            ASSERT_EQ(near, std::min<int>(is_end ? 2 : 3, painted.size()));
        }
    }
}

TEST(Painting, APickedBlockRepeatsAlongAStroke) {
    Easel easel({"ab.....", "......."});
    easel.pick({0, 0}, {1, 0});
    easel.stroke({{1, 1}, {9, 1}});
    EXPECT_EQ(easel.drawing(), (Drawing{"ab.....", ".ababab"}));
}

TEST(Painting, ARectangleFollowsThePointerBackAndCancelRemovesIt) {
    Easel easel(blank_drawing(4, 3));
    easel.hold('a', ToolKind::rectangle);
    easel.toolbox.press(easel.workspace, easel.at({1, 1}), false);
    easel.toolbox.drag(easel.workspace, easel.at({3, 2}));
    easel.toolbox.drag(easel.workspace, easel.at({-5, -5}));
    EXPECT_EQ(easel.drawing(), (Drawing{"aa..", "aa..", "...."}));
    easel.toolbox.cancel(easel.workspace);
    EXPECT_EQ(easel.drawing(), blank_drawing(4, 3));
    EXPECT_FALSE(easel.workspace.document.can_undo());
}

TEST(Painting, ShiftClickJoinsTheLastClickOnlyOnTheSameLayer) {
    Easel easel({"......"});
    easel.click(0, 0);
    easel.held.shift = true;
    easel.click(2, 0);
    EXPECT_EQ(easel.drawing(), Drawing{"###..."});
    easel.workspace.document.apply("Add layer", [](Project& project) {
        Level& level = project.edit_level(DrawnProject::level);
        level.layers.add(make_layer(level, LayerKind::visual, "Other", {9}));
    });
    easel.workspace.choose_layer({9});
    easel.click(5, 0);
    EXPECT_EQ(drawing_of(easel.workspace.layer()->cells), Drawing{".....#"});
}

TEST(Painting, ALockedLayerRefusesAndSaysWhy) {
    Easel easel({"."});
    easel.workspace.document.apply("Lock", [](Project& project) { edit_tile_layer(project).locked = true; });
    easel.click(0, 0);
    EXPECT_EQ(easel.drawing(), Drawing{"."});
    EXPECT_NE(easel.notice.find("locked"), std::string::npos);
}

TEST(Painting, RandomStrokesMatchTheirPreviewNeverOverlapAndUndoExactly) {
    Dice dice;
    Easel easel(blank_drawing(14, 9));
    Document& document = easel.workspace.document;
    const Footprints footprints(document.project());
    const CellRect reach = easel.grid().bounds().grown(2);
    easel.held.in_view = to_world(easel.workspace.level()->bounds());
    std::vector<Grid> history{easel.grid()};
    for (int round = 0; round < 150; ++round) {
        easel.hold(dice.one_of("abT"), static_cast<ToolKind>(dice.between(0, static_cast<int>(ToolKind::fill))));
        Stamp& stamp = easel.workspace.brush().stamp;
        stamp = oriented(stamp, Orientation::from_bits(dice.between(0, orientation_count - 1)));
        easel.workspace.brush_options.random = dice.between(0, 3) == 0;
        const CellPoint first = dice.place_in(reach);
        const Project preview = easel.toolbox.preview(easel.workspace, easel.at(first));
        easel.toolbox.press(easel.workspace, easel.at(first), false);
        ASSERT_TRUE(easel.workspace.tool() == ToolKind::eraser || preview == document.project());
        easel.stroke({first, dice.place_in(reach), dice.place_in(reach)});
        CellSet covered;
        easel.grid().for_each_in(reach, [&](CellPoint place, Cell cell) {
            const CellRect area = footprints.area_of(cell, place).clipped(easel.grid().bounds());
            EXPECT_FALSE(covered.touches(area)) << "round " << round;
            covered = covered.joined(CellSet(area));
        });
        if (easel.grid() != history.back()) {
            history.push_back(easel.grid());
        }
    }
    ASSERT_EQ(document.steps().size(), history.size());
    for (std::size_t step = history.size() - 1; step > 0; --step) {
        document.undo();
        ASSERT_EQ(easel.grid(), history[step - 1]);
    }
    for (std::size_t step = 1; step < history.size(); ++step) {
        document.redo();
        ASSERT_EQ(easel.grid(), history[step]);
    }
}

TEST(LargeTiles, AreErasedOrReplacedWholeFromAnyOfTheirCells) {
    Easel easel({"T..T..", "......"});
    easel.click(2, 1);
    EXPECT_EQ(easel.drawing(), (Drawing{"...T++", "..#+++"}));
    easel.workspace.choose_tool(ToolKind::eraser);
    easel.click(4, 1);
    EXPECT_EQ(easel.drawing(), (Drawing{"......", "..#..."}));
}

TEST(LargeTiles, ArePickedWholeAndFlipAndTurnAsOne) {
    Easel easel({"T..a.......", "...........", "...........", "..........."});
    easel.pick({2, 1}, {3, 0});
    const Stamp picked = easel.workspace.brush().stamp;
    const Project& project = easel.workspace.project();
    EXPECT_EQ(drawing_of(picked, project), (Drawing{"T++a", "+++."}));
    EXPECT_EQ(drawing_of(oriented(picked, mirror_x), project), (Drawing{"a++T", ".+++"}));
    EXPECT_EQ(drawing_of(oriented(picked, turn_clockwise), project), (Drawing{"+T", "++", "++", ".a"}));
}

TEST(LargeTiles, StopAFillAndFillOnlyWhereTheyFit) {
    Easel easel({"....T...", "........"});
    easel.hold('T', ToolKind::fill);
    easel.click(0, 0);
    easel.hold('a', ToolKind::fill);
    easel.click(3, 1);
    EXPECT_EQ(easel.drawing(), (Drawing{"T++aT++.", "+++a+++."}));
}

TEST(LargeTiles, ARandomFillLeavesTheWallsAroundItStanding) {
    Easel easel({"....#", "....#", "....#", "#####"});
    easel.hold('T', ToolKind::fill);
    easel.workspace.brush_options.random = true;
    easel.click(0, 0);
    EXPECT_EQ(easel.drawing(), (Drawing{"T++.#", "+++.#", "....#", "#####"}));
}

TEST(LargeTiles, TheBrushFollowsAChangeInItsTilesSize) {
    Easel easel(blank_drawing(4, 2));
    easel.hold('a');
    easel.workspace.document.apply("Widen", [](Project& project) { project.edit_tile(letter_id('a')).span = {2, 1}; });
    easel.workspace.repair();
    easel.stroke({{0, 0}, {3, 0}});
    EXPECT_EQ(easel.drawing(), (Drawing{"a+a+", "...."}));
    easel.workspace.document.go_to(0);
    easel.workspace.repair();
    easel.stroke({{0, 1}, {3, 1}});
    EXPECT_EQ(easel.drawing(), (Drawing{"....", "aaaa"}));
}

TEST(Stamps, ABlockOfTheSheetKeepsItsLayout) {
    const Project project = project_from({"."});
    EXPECT_EQ(drawing_of(stamp_from_sheet(project.tilesets[0], {40, 8, 16, 16}), project),
              (Drawing{"..^G", "T++.", "+++."}));
}

} // namespace
} // namespace ledge::editor
