#include "core/drawn_level.hpp"
#include "core/every_grid.hpp"

#include <set>

namespace ledge::test {
namespace {

using GridPixel = Lattice::Point;

TEST(Grids, EveryPixelIsInTheOutlineOfTheCellThatItIsTakenTo) {
    for (const GridShape& shape : slanted_grids()) {
        for (const Extent cell : {Extent{16, 16}, Extent{32, 16}, Extent{30, 44}}) {
            SCOPED_TRACE(name_of(shape));
            const Lattice grid{shape, cell, {5, 4}};
            const PixelMask mask = grid.mask();
            ASSERT_EQ(grid.fault(), "");
            for (int y = -40; y < 80; ++y) {
                for (int x = -40; x < 80; ++x) {
                    const GridPixel place = grid.cell_at({x, y});
                    const GridPixel within = GridPixel{x, y} - grid.corner_of(place);
                    ASSERT_TRUE(mask.test(within.x, within.y)) << x << ' ' << y;
                    ASSERT_TRUE(grid.cells_reaching(mask.bounds(), {x, y, 1, 1}).contains(place));
                    ASSERT_EQ(grid.cell_at(grid.middle_of({x, y})), (GridPixel{x, y}));
                    ASSERT_EQ(grid.stored(grid.straight({x, y})), (GridPixel{x, y}));
                }
            }
        }
    }
}

TEST(Grids, AStepCrossesTheSideThatItNamesFromEveryCell) {
    for (const GridShape& shape : slanted_grids()) {
        SCOPED_TRACE(name_of(shape));
        const Lattice grid{shape, {32, 32}, {5, 4}};
        const std::vector<GridPixel> corners = grid.outline();
        ASSERT_EQ(corners.size(), grid.steps().size());
        for (std::size_t side = 0; side < corners.size(); ++side) {
            for (const GridPixel cell : {GridPixel{0, 0}, GridPixel{1, 0}, GridPixel{-1, 1}}) {
                const GridPixel other = grid.stored(grid.straight(cell) + grid.steps()[side]);
                const std::size_t opposite = (side + corners.size() / 2 + 1) % corners.size();
                EXPECT_EQ(grid.corner_of(cell) + corners[side], grid.corner_of(other) + corners[opposite]);
            }
        }
    }
}

/// Ten cells each way, with the player in the cell 4, 4.
WorldParts walled_field(const GridShape& shape, const std::function<bool(GridPixel)>& is_solid) {
    const Lattice grid{shape, {32, 32}, {10, 10}};
    WorldParts parts{.size = grid.size,
                     .cell_size = grid.cell_size,
                     .edges = {Edge::wall, Edge::wall, Edge::wall, Edge::wall},
                     .movement = find_preset("top_down")->movement,
                     .grid = shape,
                     .grid_size = grid.size};
    parts.movement.player_width = parts.movement.player_height = 0.25;
    WorldLayer layer{.id = 1, .size = grid.size, .cell_size = grid.cell_size, .grid = shape};
    layer.tiles.push_back(make_filling_tile({{Flag::solid}}, grid.mask()));
    std::vector<WorldCell> cells(100);
    for (int index = 0; index < 100; ++index) {
        cells[index] = is_solid({index % 10, index / 10}) ? make_world_cell(0, Orientation::from_bits(index % 8)) : 0;
    }
    layer.assign(cells);
    parts.layers.push_back(layer);
    const GridPixel middle = grid.middle_of({4, 4});
    parts.entities = std::make_shared<std::vector<WorldEntity>>(
        1, WorldEntity{.id = 1, .role = Role::player_start, .box = {middle.x - 4, middle.y - 4, 8, 8}});
    return parts;
}

TEST(Grids, ThePlayerNeverEntersASolidCellOrLeavesTheGrid) {
    std::mt19937 random(22);
    for (const GridShape& shape : slanted_grids()) {
        SCOPED_TRACE(name_of(shape));
        const Lattice grid{shape, {32, 32}, {10, 10}};
        std::set<std::pair<int, int>> visited;
        for (int level = 0; level < 8; ++level) {
            const unsigned salt = random();
            const auto is_solid = [salt](GridPixel cell) {
                return cell != GridPixel{4, 4} && (salt >> ((cell.x * 7 + cell.y * 3) % 29) & 3U) == 0;
            };
            Play play(walled_field(shape, is_solid));
            Input input;
            for (int tick = 0; tick < 400; ++tick) {
                input = tick % 25 == 0 ? random_input(random) : input;
                play.tick(input);
                const Area box = Body{play.state.player.position, play.world.player_size()}.pixels();
                for (int pixel = 0; pixel < box.width * box.height; ++pixel) {
                    const GridPixel cell = grid.cell_at(box.origin() + GridPixel{pixel % box.width, pixel / box.width});
                    ASSERT_TRUE((Area{0, 0, 10, 10}.contains(cell)) && !is_solid(cell)) << level << ' ' << tick;
                    visited.emplace(cell.x, cell.y);
                }
            }
        }
        EXPECT_GT(visited.size(), 15U);
    }
}

TEST(Grids, ThePlayerSlidesAlongASlantedWall) {
    const GridShape shape{GridKind::isometric};
    const Lattice grid{shape, {32, 32}, {10, 10}};
    for (const Input input : {Input{.right = true}, Input{.down = true}}) {
        Play play(walled_field(shape, [](GridPixel cell) { return cell.x == 5; }));
        for (int tick = 0; tick < 240; ++tick) {
            play.tick(input);
        }
        const Area box = Body{play.state.player.position, play.world.player_size()}.pixels();
        EXPECT_EQ(grid.cell_at(box.center()), (GridPixel{4, input.right ? 0 : 9}));
    }
}

} // namespace
} // namespace ledge::test
