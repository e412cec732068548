#include "edit/laying.hpp"

#include "base/lists.hpp"
#include "base/work_meter.hpp"

#include <algorithm>
#include <iterator>
#include <map>

namespace ledge::editor {
namespace {

bool has_cells_in(const Grid& grid, CellRect area) {
    bool found = false;
    grid.for_each_in(area, [&](CellPoint, Cell) { found = true; });
    return found;
}

bool has_storage_in(const Grid& grid, CellRect area) {
    bool found = false;
    for_each_block(area, Grid::chunk_side,
                   [&](CellRect part) { found = found || grid.chunk_at(part.origin()).allocated(); });
    return found;
}

/// The cells of those chunks that `cells` cover.
CellSet covered_chunks(const CellSet& cells) {
    constexpr int side = Grid::chunk_side;
    // For each line of a chunk, the columns and rows of the chunks in which that line is covered.
    std::array<std::vector<CellSet::Run>, side> lines;
    for (const CellSet::Run& run : cells.runs()) {
        const int row = floor_divide(run.y, side);
        lines[run.y - row * side].push_back({row, ceil_divide(run.left, side), floor_divide(run.right, side)});
    }
    CellSet chunks(lines.front());
    for (const std::vector<CellSet::Run>& line : lines) {
        chunks = chunks.clipped(CellSet(line));
    }
    std::vector<CellSet::Run> runs;
    for (const CellSet::Run& run : chunks.runs()) {
        add_runs(runs, {run.left * side, run.y * side, (run.right - run.left) * side, side});
    }
    return CellSet(std::move(runs));
}

/// A grid of that size with what `grid` stores in `cells`, moved `by`.
Grid moved_cells(const Grid& grid, const CellSet& cells, CellPoint by, Size size) {
    Grid result(size);
    for (const CellRect& part : chunk_rectangles(cells.moved(by))) {
        result.copy(grid, part.moved(CellPoint{} - by), part.origin());
    }
    return result;
}

/// Removes what would overlap the tiles of `upper` in `area` without being in the same cell.
void make_room(Grid& lower, const Grid& upper, CellRect area, const Footprints& footprints) {
    for (const LaidTile& present : footprints.large_tiles_in(lower, area)) {
        if (has_cells_in(upper, present.area)) {
            lower.set(present.place, {});
        }
    }
    for (const LaidTile& coming : footprints.large_tiles_in(upper, area)) {
        if (area.contains(coming.place)) {
            for (const LaidTile& present : footprints.large_tiles_in(lower, coming.area)) {
                lower.set(present.place, {});
            }
            lower.fill(coming.area, {});
        }
    }
}

} // namespace

std::vector<CellRect> chunk_rectangles(const CellSet& cells) {
    std::vector<CellRect> parts = cells.rectangles();
    if (parts.size() > 1 && cells.runs().size() >= Grid::chunk_side) {
        const CellSet covered = covered_chunks(cells);
        parts = cells.without(covered).rectangles();
        std::ranges::copy(covered.rectangles(), std::back_inserter(parts));
    }
    return parts;
}

Grid masked(const Grid& grid, const CellSet& cells) {
    return moved_cells(grid, cells, {}, grid.size());
}

void read_straight(const Grid& grid, const GridGeometry& geometry, CellRect window, std::span<Cell> cells) {
    auto cell = cells.begin();
    CellSet(window).for_each([&](CellPoint straight) {
        const CellPoint place = geometry.stored(straight);
        *cell++ =
            grid.at({std::clamp(place.x, 0, grid.size().width - 1), std::clamp(place.y, 0, grid.size().height - 1)});
    });
}

Grid cut_out(const Grid& grid, const CellSet& cells, const GridGeometry& geometry) {
    if (geometry.shape.is_staggered()) {
        const CellRect bounds = geometry.straight(cells).bounds();
        Grid stamp(bounds.size());
        cells.for_each([&](CellPoint place) { stamp.set(geometry.straight(place) - bounds.origin(), grid.at(place)); });
        return stamp;
    }
    const CellRect bounds = cells.bounds();
    return moved_cells(grid, cells, CellPoint{} - bounds.origin(), bounds.size());
}

std::vector<CellRect> joined_by_page(const std::vector<CellRect>& chunks) {
    std::map<std::pair<int, int>, CellRect> pages;
    for (const CellRect& chunk : chunks) {
        CellRect& area = pages[{chunk.y / Grid::page_cells, chunk.x / Grid::page_cells}];
        area = area.joined(chunk);
    }
    return mapped(pages, [](const auto& page) { return page.second; });
}

void lay_over(Grid& lower, const Grid& upper, const Footprints& footprints) {
    if (footprints.any_large()) {
        std::vector<CellRect> chunks = upper.chunks_changed_from(Grid(upper.size()));
        std::erase_if(chunks,
                      [&](CellRect chunk) { return !has_storage_in(lower, chunk.grown(2 * footprints.reach())); });
        for (const CellRect& area : joined_by_page(chunks)) {
            count_work(std::int64_t{area.width} * area.height);
            make_room(lower, upper, area, footprints);
        }
    }
    lower.overlay(upper, upper.bounds(), {});
}

} // namespace ledge::editor
