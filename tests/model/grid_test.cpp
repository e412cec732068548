#include "model/drawn_grid.hpp"

namespace ledge::editor {
namespace {

void mark_cells(Drawing& rows, CellRect area, char letter) {
    area = area.clipped({0, 0, static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
        rows[y].replace(area.x, area.width, area.width, letter);
    }
}

Drawing visited_cells(const Grid& grid) {
    Drawing rows(grid.size().height, std::string(grid.size().width, '.'));
    grid.for_each_in(grid.bounds().grown(1), [&](CellPoint place, Cell cell) {
        rows[place.y][place.x] = static_cast<char>(cell.tile().value);
    });
    return rows;
}

TEST(Grid, RandomEditsMatchAPlainArrayAndLeaveSnapshotsAlone) {
    Dice dice;
    Grid grid({Grid::page_cells + 40, 70});
    Drawing expected = visited_cells(grid);
    for (int round = 0; round < 45; ++round) {
        const Grid snapshot = grid;
        const Drawing before = expected;
        const char letter = dice.one_of(".ab");
        CellRect area = dice.rect_in(grid.bounds().grown(5));
        if (round % 3 == 0) {
            grid.fill(area, letter_cell(letter));
        } else if (round % 3 == 1) {
            area.height = 1;
            grid.write_row(area.origin(), std::vector(area.width, letter_cell(letter)));
        } else {
            area = spanning(area.origin(), area.origin());
            grid.set(area.origin(), letter_cell(letter));
        }
        mark_cells(expected, area, letter);
        ASSERT_EQ(visited_cells(grid), expected);
        ASSERT_EQ(visited_cells(snapshot), before);
        ASSERT_EQ(grid == snapshot, expected == before);
    }
}

TEST(Grid, RowsAndCropsReadEmptyOutsideTheBounds) {
    const Grid grid = grid_from({"ab", "#o"});
    std::vector<Cell> row(4, letter_cell('x'));
    grid.read_row({-1, 1}, row);
    EXPECT_EQ(row, (std::vector{Cell{}, letter_cell('#'), letter_cell('o'), Cell{}}));
    EXPECT_EQ(drawing_of(grid.cropped({1, -1, 2, 3})), (Drawing{"..", "b.", "o."}));
}

TEST(Grid, AnEditUnsharesOnlyItsOwnChunk) {
    Grid before({2000, 2000});
    before.fill(before.bounds(), letter_cell('a'));
    Grid after = before;
    after.set({5, 5}, letter_cell('a'));
    after.set({1999, 600}, letter_cell('b'));
    EXPECT_EQ(after.chunks_changed_from(before), (std::vector<CellRect>{{1984, 576, 16, 32}}));
}

TEST(Grid, ErasedCellsEqualOnesThatWereNeverPainted) {
    Grid grid({40, 40});
    grid.set({35, 35}, letter_cell('a'));
    grid.set({35, 35}, {});
    EXPECT_EQ(grid, Grid({40, 40}));
}

TEST(Cell, KeepsTheLargestIdBesideItsFlags) {
    const Id largest{(std::uint64_t{1} << Id::bit_count) - 1};
    const Cell cell(largest, turn_clockwise, true);
    EXPECT_EQ(cell.tile(), largest);
    EXPECT_EQ(cell.orientation(), turn_clockwise);
    EXPECT_TRUE(cell.derived());
    EXPECT_TRUE(Cell(Id{}, mirror_x, true).empty());
}

TEST(CellSet, OperationsMatchACellByCellReference) {
    Dice dice;
    const CellRect world{-6, -4, 14, 9};
    for (int round = 0; round < 100; ++round) {
        const std::array parts{dice.rect_in(world), dice.rect_in(world), dice.rect_in(world), dice.rect_in(world)};
        const CellSet set =
            CellSet(parts[0]).joined(CellSet(parts[1])).without(CellSet(parts[2])).clipped(CellSet(parts[3]));
        const std::vector<CellRect> rectangles = set.rectangles();
        const CellRect probe = dice.rect_in(world);
        int in_probe = 0;
        CellSet(world.grown(1)).for_each([&](CellPoint place) {
            const auto holds = [place](CellRect part) { return part.contains(place); };
            const bool inside = (holds(parts[0]) || holds(parts[1])) && !holds(parts[2]) && holds(parts[3]);
            EXPECT_EQ(set.contains(place), inside);
            EXPECT_EQ(std::count_if(rectangles.begin(), rectangles.end(), holds), inside ? 1 : 0);
            in_probe += inside && holds(probe) ? 1 : 0;
        });
        ASSERT_EQ(set.touches(probe), in_probe > 0);
        ASSERT_EQ(set.covers(probe), in_probe == probe.width * probe.height);
        ASSERT_EQ(CellSet(set.runs()), set);
    }
}

TEST(Orientation, ComposingTwoEqualsApplyingThemInTurn) {
    const Size frame{5, 3};
    const CellRect part{1, 0, 2, 1};
    for (unsigned pair = 0; pair < orientation_count * orientation_count; ++pair) {
        const Orientation first = Orientation::from_bits(pair / orientation_count);
        const Orientation second = Orientation::from_bits(pair % orientation_count);
        EXPECT_EQ(oriented(oriented(part, frame, first), oriented(frame, first), second),
                  oriented(part, frame, first.then(second)));
    }
    EXPECT_EQ(oriented(CellRect{0, 0, 1, 1}, frame, turn_clockwise), (CellRect{2, 0, 1, 1}));
}

TEST(Geometry, DivisionRoundsTheSameWayOnBothSidesOfZero) {
    for (int value = -20; value <= 20; ++value) {
        EXPECT_EQ(floor_divide(value, 7), std::floor(value / 7.0));
        EXPECT_EQ(ceil_divide(value, 7), std::ceil(value / 7.0));
    }
}

} // namespace
} // namespace ledge::editor
