#include "tools/cells/gestures.hpp"

#include "model/drawn_grid.hpp"

namespace ledge::editor {
namespace {

Drawing drawing_of_shape(const CellSet& cells, Size size) {
    Grid grid(size);
    cells.for_each([&](CellPoint place) { grid.set(place, letter_cell('#')); });
    return drawing_of(grid);
}

void flood_cell_by_cell(const Grid& grid, CellRect limit, CellPoint place, Grid& reached) {
    if (limit.contains(place) && grid.at(place).empty() && reached.at(place).empty()) {
        reached.set(place, letter_cell('#'));
        for (const CellPoint side : {CellPoint{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            flood_cell_by_cell(grid, limit, place + side, reached);
        }
    }
}

TEST(Gestures, AFloodMatchesACellByCellSearch) {
    Dice dice;
    for (int round = 0; round < 100; ++round) {
        const Grid grid = dice.grid_of({36, 10}, "..a");
        const CellRect limit = round % 2 == 0 ? grid.bounds().grown(2) : dice.rect_in(grid.bounds());
        const CellPoint start = dice.place_in(limit);
        Grid expected(grid.size());
        flood_cell_by_cell(grid, limit.clipped(grid.bounds()), start, expected);
        const CellSet flood =
            flood_cells(grid, Footprints(Project{}), start, CellSet(limit), [](Cell cell) { return cell.empty(); });
        ASSERT_EQ(drawing_of_shape(flood, grid.size()), drawing_of(expected));
    }
}

TEST(Gestures, AnEllipseIsSymmetricAndTouchesAllFourSides) {
    CellSet(CellRect{1, 1, 12, 12}).for_each([](CellPoint size) {
        const CellRect area{0, 0, size.x, size.y};
        const CellSet ellipse = ellipse_cells(area);
        EXPECT_EQ(ellipse.bounds(), area);
        ellipse.for_each([&](CellPoint place) {
            EXPECT_TRUE(ellipse.contains({size.x - 1 - place.x, place.y}));
            EXPECT_TRUE(ellipse.contains({place.x, size.y - 1 - place.y}));
        });
    });
}

TEST(Gestures, AnOutlineKeepsOnlyTheEdge) {
    EXPECT_EQ(drawing_of_shape(outline_of(ellipse_cells({0, 0, 5, 4})), {5, 4}),
              (Drawing{".###.", "#...#", "#...#", ".###."}));
}

} // namespace
} // namespace ledge::editor
