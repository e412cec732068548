// What a gesture leaves in the cells that it covers. Tiles never overlap: a new one removes those that it touches.
#include "edit/placed_tiles.hpp"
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

/// Lays the tile that `choose` gives for each cell, where it gives one. Returns the cells that they cover.
template <class Choose>
CellSet lay_tiles(Grid& grid, const Footprints& footprints, const CellSet& cells, Choose choose) {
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
    CellSet painted(std::move(covered));
    erase_cells(grid, footprints, painted);
    laid.for_each_in(painted.bounds(), [&](CellPoint place, Cell cell) { grid.set(place, cell); });
    return painted;
}

int wrapped(int value, int period) {
    return value - floor_divide(value, period) * period;
}

} // namespace

void erase_cells(Grid& grid, const Footprints& footprints, const CellSet& cells) {
    fill_cells(grid, footprints, cells, {});
}

CellSet stamp_cells(Grid& grid, const Footprints& footprints, const CellSet& cells, const Stamp& stamp,
                    CellPoint origin) {
    if (stamp.bounds().empty()) {
        return {};
    }
    if (stamp.size() == Size{1, 1} && !stamp.at({}).empty() && !footprints.is_large(stamp.at({}))) {
        fill_cells(grid, footprints, cells, stamp.at({}));
        return cells;
    }
    return lay_tiles(grid, footprints, cells, [&](CellPoint place, const Grid&) {
        const CellPoint offset = place - origin;
        const Cell cell = stamp.at({wrapped(offset.x, stamp.size().width), wrapped(offset.y, stamp.size().height)});
        const bool fits =
            !footprints.is_large(cell) || cells.covers(footprints.area_of(cell, place).clipped(grid.bounds()));
        return fits ? cell : Cell{};
    });
}

void erase_tiles(Layer& layer, const Footprints& footprints, const CellSet& cells) {
    erase_cells(layer.cells, footprints, cells);
    erase_placed(layer, footprints, cells);
}

void stamp_tiles(Layer& layer, const Footprints& footprints, const CellSet& cells, const Layer& stamp,
                 CellPoint origin) {
    erase_placed(layer, footprints, stamp_cells(layer.cells, footprints, cells, stamp.cells, origin));
    stamp_placed(layer, footprints, cells, stamp, origin);
}

void scatter_tiles(Layer& layer, const Footprints& footprints, const CellSet& cells, const Layer& stamp,
                   std::uint64_t seed, double density) {
    std::vector<CellPoint> choices;
    bool any_large = false;
    stamp.cells.for_each_in(stamp.cells.bounds(), [&](CellPoint place, Cell cell) {
        choices.push_back(place);
        any_large = any_large || footprints.is_large(cell);
    });
    cells_with_placed(stamp, footprints).for_each([&](CellPoint place) {
        if (stamp.cells.at(place).empty()) {
            choices.push_back(place);
        }
    });
    if (choices.empty()) {
        return;
    }
    const auto choose = [&](CellPoint place) {
        constexpr std::uint64_t lots = 1 << 16;
        const std::uint64_t roll = hash_place(seed, place.x, place.y);
        const bool is_painted = static_cast<double>(roll % lots) < density * lots;
        return is_painted ? std::optional(choices[roll / lots % choices.size()]) : std::nullopt;
    };
    const CellSet painted = lay_tiles(layer.cells, footprints, cells, [&](CellPoint place, const Grid& laid) {
        const std::optional<CellPoint> chosen = choose(place);
        const Cell cell = chosen ? stamp.cells.at(*chosen) : Cell{};
        bool free = !cell.empty();
        if (free && any_large) {
            CellSet(footprints.area_of(cell, place)).for_each([&](CellPoint part) {
                const bool may_cover = cells.contains(part) || !footprints.covering(layer.cells, part);
                free = free && may_cover && !footprints.covering(laid, part);
            });
        }
        return free ? cell : Cell{};
    });
    erase_placed(layer, footprints, painted);
    scatter_placed(layer, footprints, cells, stamp, choose);
}

} // namespace ledge::editor
