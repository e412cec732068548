#include "edit/laying.hpp"

#include "base/lists.hpp"
#include "base/work_meter.hpp"

#include <map>

namespace ledge::editor {
namespace {

bool has_cells_in(const Grid& grid, CellRect area) {
    bool found = false;
    grid.for_each_in(area, [&](CellPoint, Cell) { found = true; });
    return found;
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

Grid cut_out(const Grid& grid, const CellSet& cells) {
    const CellRect bounds = cells.bounds();
    Grid result(bounds.size());
    for (const CellRect& part : cells.rectangles()) {
        result.copy(grid, part, part.origin() - bounds.origin());
    }
    return result;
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
        for (const CellRect& area : joined_by_page(upper.chunks_changed_from(Grid(upper.size())))) {
            count_work(std::int64_t{area.width} * area.height);
            make_room(lower, upper, area, footprints);
        }
    }
    lower.overlay(upper, upper.bounds(), {});
}

} // namespace ledge::editor
