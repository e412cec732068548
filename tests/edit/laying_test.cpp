// What works by chunks gives the same as working cell by cell.
#include "edit/laying.hpp"

#include "model/drawn_grid.hpp"

namespace ledge::editor {
namespace {

/// Large rectangles with small holes, which may reach outside `area`.
CellSet ragged_cells(Dice& dice, CellRect area) {
    CellSet cells(dice.rect_in(area.grown(Grid::chunk_side)));
    for (int count = dice.between(0, 3); count > 0; --count) {
        cells = cells.joined(CellSet(dice.rect_in(area)));
        const CellPoint hole = dice.place_in(area);
        cells = cells.without(CellSet(CellRect{hole.x, hole.y, 3, 2}));
    }
    return cells;
}

/// A few tiles in any orientation, none of which overlap. Half of them crowd around a corner of a chunk.
Grid strewn_grid(Dice& dice, Size size, const Footprints& footprints) {
    Grid grid(size);
    for (int count = dice.between(1, 12); count > 0; --count) {
        const CellPoint corner{dice.between(1, 2) * Grid::chunk_side, Grid::chunk_side};
        const CellPoint place = dice.place_in(count % 2 == 0 ? grid.bounds() : spanning(corner, corner).grown(3));
        const Cell cell(letter_id(dice.one_of("aTT")), Orientation::from_bits(dice.between(0, orientation_count - 1)));
        bool is_free = true;
        CellSet(footprints.area_of(cell, place)).for_each([&](CellPoint part) {
            is_free = is_free && !footprints.covering(grid, part);
        });
        grid.set(place, is_free ? cell : grid.at(place));
    }
    return grid;
}

TEST(Laying, AShapeIsTakenOutWithItsOwnCellsAndNoOthers) {
    Dice dice;
    const Grid grid = dice.grid_of({150, 130}, ".ab");
    for (int round = 0; round < 30; ++round) {
        const CellSet cells = ragged_cells(dice, grid.bounds());
        Grid expected(grid.size());
        cells.for_each([&](CellPoint place) { expected.set(place, grid.at(place)); });
        ASSERT_EQ(masked(grid, cells), expected);
        ASSERT_EQ(cut_out(grid, cells), expected.cropped(cells.bounds()));
        CellSet left = cells;
        for (const CellRect& part : chunk_rectangles(cells)) {
            ASSERT_TRUE(left.covers(part));
            left = left.without(CellSet(part));
        }
        ASSERT_TRUE(left.empty());
    }
}

TEST(Laying, ARaggedShapeSharesTheChunksThatItCovers) {
    const Grid grid = Dice().grid_of({100, 100}, "ab");
    const CellSet cells = CellSet(grid.bounds().grown(-3)).joined(CellSet(CellRect{0, 40, 3, 2}));
    EXPECT_TRUE(masked(grid, cells).chunk(1, 1).same_as(grid.chunk(1, 1)));
}

TEST(Laying, CarryingAnAreaIsCroppingTurningAndCopyingIt) {
    Dice dice;
    const Grid grid = dice.grid_of({330, 290}, ".ab");
    for (unsigned round = 0; round < 5 * orientation_count; ++round) {
        const Orientation orientation = Orientation::from_bits(round);
        const CellRect area = round < orientation_count ? grid.bounds() : dice.rect_in(grid.bounds().grown(40));
        const CellPoint to = dice.place_in({-50, -50, 250, 250});
        const Grid turned = oriented(grid.cropped(area), orientation);
        Grid expected({300, 310});
        expected.copy(turned, turned.bounds(), to);
        ASSERT_EQ(carried(grid, area, orientation, to, expected.size()), expected) << round;
    }
}

TEST(Laying, AShapeTurnsAsEachOfItsCellsDoes) {
    constexpr Size frame{70, 50};
    Dice dice;
    for (unsigned round = 0; round < 5 * orientation_count; ++round) {
        const Orientation orientation = Orientation::from_bits(round);
        const CellSet cells = ragged_cells(dice, {0, 0, frame.width, frame.height});
        std::vector<CellSet::Run> runs;
        cells.for_each([&](CellPoint place) { add_runs(runs, oriented(spanning(place, place), frame, orientation)); });
        ASSERT_EQ(oriented(cells, frame, orientation), CellSet(runs)) << round;
    }
}

TEST(Laying, TilesRemoveThoseThatTheyTouchAlsoInOtherChunks) {
    const Footprints footprints(project_from({"."}));
    Dice dice;
    for (int round = 0; round < 500; ++round) {
        Grid lower = strewn_grid(dice, {100, 70}, footprints);
        const Grid upper = strewn_grid(dice, lower.size(), footprints);
        Grid expected = upper;
        lower.for_each_in(lower.bounds(), [&](CellPoint place, Cell cell) {
            bool is_touched = false;
            upper.for_each_in(upper.bounds(), [&](CellPoint other, Cell coming) {
                is_touched = is_touched || footprints.area_of(cell, place).overlaps(footprints.area_of(coming, other));
            });
            expected.set(place, is_touched ? expected.at(place) : cell);
        });
        lay_over(lower, upper, footprints);
        ASSERT_EQ(lower, expected) << round;
    }
}

} // namespace
} // namespace ledge::editor
