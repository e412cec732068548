#include "base/lists.hpp"
#include "model/on_grid.hpp"
#include "tools/cells/selection.hpp"
#include "tools/easel.hpp"

#include <gtest/gtest.h>

namespace ledge::editor {
namespace {

struct GridEasel : Easel {
    explicit GridEasel(const GridShape& shape) : Easel(blank_drawing(30, 30)) {
        workspace.document.apply("Grid", [&](Project& project) { project = on_grid(project, shape); });
        hold('#');
    }

    [[nodiscard]] GridGeometry geometry() const { return tile_layer(workspace.project()).geometry(); }

    /// Where the painted cells are on the screen, from the first of them.
    [[nodiscard]] std::vector<Point> shape_in(CellRect area) const {
        std::vector<Point> places;
        grid().for_each_in(area, [&](CellPoint place, Cell) { places.push_back(geometry().middle_of(place)); });
        std::ranges::sort(places, {}, [](Point place) { return std::pair(place.y, place.x); });
        return mapped(places, [&](Point place) { return place - places.front(); });
    }

    void paint_hook(CellPoint corner) {
        for (const CellPoint step : {CellPoint{0, 0}, CellPoint{1, 0}, CellPoint{2, 0}, CellPoint{2, 1}}) {
            stroke({geometry().beside(corner, step)});
        }
    }
};

TEST(ToolsOnGrids, AStampKeepsItsShapeOnOddAndEvenLines) {
    for (const GridShape& shape : test::slanted_grids()) {
        SCOPED_TRACE(test::name_of(shape));
        GridEasel easel(shape);
        easel.paint_hook({4, 3});
        easel.pick({1, 1}, {8, 8});
        easel.click(20, 6);
        easel.click(7, 21);
        const std::vector<Point> hook = easel.shape_in({0, 0, 12, 12});
        ASSERT_EQ(hook.size(), 4U);
        EXPECT_EQ(easel.shape_in({13, 0, 17, 14}), hook);
        EXPECT_EQ(easel.shape_in({0, 14, 14, 16}), hook);
    }
}

TEST(ToolsOnGrids, TurningOnceForEachSideGivesTheSameShapeAndAFlipMirrorsIt) {
    for (const GridShape& shape : test::slanted_grids()) {
        SCOPED_TRACE(test::name_of(shape));
        GridEasel easel(shape);
        easel.paint_hook({14, 14});
        const CellRect all = easel.grid().bounds();
        const std::vector<Point> hook = easel.shape_in(all);
        easel.workspace.choose_tool(ToolKind::wand);
        easel.click(14, 14);
        for (std::size_t left = easel.geometry().steps().size(); left > 0; --left) {
            orient_selection(easel.workspace, Orientation::from_bits(5));
            EXPECT_EQ(easel.shape_in(all) == hook, left == 1);
        }
        if (shape.kind != GridKind::oblique) {
            orient_selection(easel.workspace, mirror_x);
            EXPECT_TRUE(std::ranges::is_permutation(
                easel.shape_in(all), mapped(hook, [](Point place) { return Point{-place.x, place.y}; })));
        }
    }
}

TEST(ToolsOnGrids, ARingOfTheNeighboursHoldsAFill) {
    for (const GridShape& shape : test::slanted_grids()) {
        SCOPED_TRACE(test::name_of(shape));
        GridEasel easel(shape);
        for (const CellPoint step : easel.geometry().steps()) {
            easel.stroke({easel.geometry().beside({9, 9}, step)});
        }
        easel.hold('#', ToolKind::fill);
        easel.click(9, 9);
        EXPECT_EQ(easel.shape_in(easel.grid().bounds()).size(), easel.geometry().steps().size() + 1);
    }
}

} // namespace
} // namespace ledge::editor
