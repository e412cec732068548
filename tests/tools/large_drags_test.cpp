// A drag over many cells shows only what is in view, and ends as if it had done everything at every step.
#include "tools/cells/selection.hpp"
#include "tools/easel.hpp"

namespace ledge::editor {
namespace {

constexpr CellRect view{100, 100, 20, 12};
constexpr CellPoint far_away{10, 10};

struct LargeDrags : testing::Test {
    Easel easel{Drawing{"."}};
    Grid before = Dice().grid_of({420, 300}, "..ab");

    LargeDrags() {
        easel.workspace = Workspace(DrawnProject::from(before));
        easel.held.in_view = to_world(easel.workspace.layer()->geometry().pixels_of(view));
    }

    /// Expects the last step to show in view what letting go then gives, and to leave the far cells alone.
    void drag_and_compare(CellPoint from, CellPoint to) {
        const Grid committed = easel.grid();
        const std::size_t position = easel.workspace.document.position();
        easel.toolbox.press(easel.workspace, easel.at(from), false);
        easel.toolbox.drag(easel.workspace, easel.at(to));
        const Grid shown = easel.grid();
        easel.toolbox.release(easel.workspace, easel.at(to));
        EXPECT_EQ(shown.cropped(view), easel.grid().cropped(view));
        EXPECT_TRUE(shown.chunk_at(far_away).same_as(committed.chunk_at(far_away)));
        EXPECT_EQ(easel.workspace.document.position(), position + 1);
    }
};

TEST_F(LargeDrags, MovingASelectionTwiceKeepsWhatLayUnderIt) {
    const CellRect selected{2, 2, 110, 290};
    easel.workspace.choose_tool(ToolKind::marquee);
    const CellSet cells = CellSet(selected).joined(CellSet(CellRect{2, 2, 400, 3}));
    easel.workspace.selection.cells = cells;
    drag_and_compare({105, 105}, {110, 106});
    drag_and_compare({110, 106}, {108, 103});
    Grid expected = before;
    cells.for_each([&](CellPoint place) { expected.set(place, {}); });
    cells.for_each([&](CellPoint place) {
        if (!before.at(place).empty()) {
            expected.set(place + CellPoint{3, -2}, before.at(place));
        }
    });
    EXPECT_EQ(easel.grid(), expected);
}

TEST_F(LargeDrags, TurningASelectionAgainAndAgainIsStampingItsTurnedCopy) {
    easel.workspace.choose_tool(ToolKind::marquee);
    const CellSet cells = CellSet(CellRect{5, 9, 400, 280}).without(CellSet(CellRect{0, 50, 20, 3}));
    easel.workspace.selection.cells = cells;
    const Footprints footprints(easel.workspace.project());
    Grid turned = stamp_from_grid(before, footprints, cells);
    erase_cells(before, footprints, cells);
    for (const Orientation orientation : {mirror_x, turn_clockwise, mirror_y, turn_anticlockwise, turn_clockwise}) {
        orient_selection(easel.workspace, orientation);
        drag_and_compare({150, 150}, {153, 149});
        turned = oriented(turned, orientation);
        const CellRect area = easel.workspace.selection.cells.bounds();
        Grid expected = before;
        stamp_cells(expected, footprints, CellSet(area), turned, area.origin());
        ASSERT_EQ(easel.grid(), expected);
    }
}

TEST_F(LargeDrags, ARectangleRepeatsItsStampOverAllOfIt) {
    const Grid stamp = grid_from({"#o.", "^.G"});
    easel.workspace.load_brush(stamp);
    easel.workspace.choose_tool(ToolKind::rectangle);
    drag_and_compare({3, 5}, {410, 280});
    Grid expected = before;
    CellSet(spanning(CellPoint{3, 5}, CellPoint{410, 280})).for_each([&](CellPoint place) {
        const Cell cell = stamp.at({(place.x - 3) % 3, (place.y - 5) % 2});
        expected.set(place, cell.empty() ? before.at(place) : cell);
    });
    EXPECT_EQ(easel.grid(), expected);
}

TEST_F(LargeDrags, APastedLayerIsPreviewedInViewAndPlacedWhole) {
    Grid layer(before.size());
    layer.fill(layer.bounds(), letter_cell('#'));
    easel.workspace.load_brush(layer);
    const CellPoint middle{209, 149};
    const Grid previewed = tile_layer(easel.toolbox.preview(easel.workspace, easel.at(middle))).cells;
    EXPECT_EQ(previewed.cropped(view), layer.cropped(view));
    EXPECT_TRUE(previewed.chunk_at(far_away).same_as(before.chunk_at(far_away)));
    drag_and_compare(middle, middle);
    EXPECT_EQ(easel.grid(), layer);
}

TEST_F(LargeDrags, AFillGoesOnBeyondWhatItShowed) {
    easel.workspace = Workspace(DrawnProject::from(Grid({2000, 300})));
    easel.hold('#', ToolKind::fill);
    easel.toolbox.press(easel.workspace, easel.at(view.origin()), false);
    EXPECT_EQ(easel.grid().at(view.origin()), letter_cell('#'));
    EXPECT_TRUE(easel.grid().at({1999, 0}).empty());
    WorkspaceAction rest;
    easel.toolbox.release(easel.workspace, easel.at(view.origin()),
                          [&](const std::string&, const WorkspaceAction& action) { rest = action; });
    EXPECT_TRUE(easel.grid().blank()) << "so that cancelling the rest leaves nothing behind";
    rest(easel.workspace);
    EXPECT_EQ(easel.grid().at({1999, 0}), letter_cell('#'));
}

} // namespace
} // namespace ledge::editor
