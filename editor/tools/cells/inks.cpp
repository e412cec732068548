// What a gesture leaves in the cells that it covers. Tiles never overlap: a new one removes those that it touches.
#include "tools/cells/stamp.hpp"

namespace ledge::editor {
namespace {

void remove_large_tiles(Grid& grid, const Footprints& footprints, const CellSet& cells) {
    for (const LaidTile& tile : footprints.large_tiles_in(grid, cells.bounds())) {
        if (cells.touches(tile.area)) {
            grid.set(tile.place, {});
        }
    }
}

void fill_cells(Grid& grid, const Footprints& footprints, const CellSet& cells, Cell cell) {
    remove_large_tiles(grid, footprints, cells);
    for (const CellRect& part : cells.rectangles()) {
        grid.fill(part, cell);
    }
}

/// Lays the tile that `choose` gives for each cell, where it gives one.
template <class Choose>
void lay_tiles(Grid& grid, const Footprints& footprints, const CellSet& cells, Choose choose) {
    Grid laid(grid.size());
    std::vector<CellSet::Run> covered;
    cells.clipped(CellSet(grid.bounds())).for_each([&](CellPoint place) {
        const Cell cell = choose(place, laid);
        if (cell.empty()) {
            return;
        }
        laid.set(place, cell);
        const CellRect area = footprints.area_of(cell, place);
        const bool continues = !covered.empty() && covered.back().y == area.y && covered.back().right == area.x;
        if (continues && area.height == 1) {
            covered.back().right = area.right();
        } else {
            add_runs(covered, area);
        }
    });
    const CellSet painted(std::move(covered));
    erase_cells(grid, footprints, painted);
    laid.for_each_in(painted.bounds(), [&](CellPoint place, Cell cell) { grid.set(place, cell); });
}

int wrapped(int value, int period) {
    return value - floor_divide(value, period) * period;
}

} // namespace

void erase_cells(Grid& grid, const Footprints& footprints, const CellSet& cells) {
    fill_cells(grid, footprints, cells, {});
}

void stamp_cells(Grid& grid, const Footprints& footprints, const CellSet& cells, const Stamp& stamp, CellPoint origin) {
    if (stamp.bounds().empty()) {
        return;
    }
    if (stamp.size() == Size{1, 1} && !stamp.at({}).empty() && !footprints.is_large(stamp.at({}))) {
        fill_cells(grid, footprints, cells, stamp.at({}));
        return;
    }
    lay_tiles(grid, footprints, cells, [&](CellPoint place, const Grid&) {
        const CellPoint offset = place - origin;
        const Cell cell = stamp.at({wrapped(offset.x, stamp.size().width), wrapped(offset.y, stamp.size().height)});
        const bool fits =
            !footprints.is_large(cell) || cells.covers(footprints.area_of(cell, place).clipped(grid.bounds()));
        return fits ? cell : Cell{};
    });
}

void scatter_cells(Grid& grid, const Footprints& footprints, const CellSet& cells, const Stamp& stamp,
                   std::uint64_t seed, double density) {
    std::vector<Cell> choices;
    stamp.for_each_in(stamp.bounds(), [&](CellPoint, Cell cell) { choices.push_back(cell); });
    if (choices.empty()) {
        return;
    }
    const bool any_large = std::ranges::any_of(choices, [&](Cell cell) { return footprints.is_large(cell); });
    lay_tiles(grid, footprints, cells, [&](CellPoint place, const Grid& laid) {
        constexpr std::uint64_t lots = 1 << 16;
        const std::uint64_t roll = hash_place(seed, place.x, place.y);
        const Cell cell = choices[roll / lots % choices.size()];
        bool free = static_cast<double>(roll % lots) < density * lots;
        if (free && any_large) {
            CellSet(footprints.area_of(cell, place)).for_each([&](CellPoint part) {
                const bool may_cover = cells.contains(part) || !footprints.covering(grid, part);
                free = free && may_cover && !footprints.covering(laid, part);
            });
        }
        return free ? cell : Cell{};
    });
}

} // namespace ledge::editor
