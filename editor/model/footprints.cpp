#include "model/footprints.hpp"

#include "base/memo.hpp"

namespace ledge::editor {

Footprints::Footprints(const Project& project) : tilesets_(project.tilesets) {
    for (const Tileset& tileset : tilesets_) {
        for (const TileType& type : tileset.types) {
            if (type.span != Size{1, 1}) {
                large_.emplace(type.id, &type);
                reach_ = std::max({reach_, type.span.width - 1, type.span.height - 1});
            }
        }
    }
}

CellRect Footprints::area_of(Cell cell, CellPoint place) const {
    const auto found = large_.find(cell.tile());
    return found == large_.end() ? CellRect{place.x, place.y, 1, 1}
                                 : footprint(*found->second, place, cell.orientation());
}

std::optional<LaidTile> Footprints::covering(const Grid& grid, CellPoint place) const {
    if (const Cell cell = grid.at(place); !cell.empty()) {
        return LaidTile{cell, place, area_of(cell, place)};
    }
    const std::vector<LaidTile> tiles = large_tiles_in(grid, {place.x, place.y, 1, 1});
    return tiles.empty() ? std::nullopt : std::optional(tiles.back());
}

std::vector<LaidTile> Footprints::large_tiles_in(const Grid& grid, CellRect area) const {
    std::vector<LaidTile> tiles;
    if (large_.empty() || area.empty()) {
        return tiles;
    }
    Memo<Cell, bool> large;
    grid.for_each_in(area.grown(reach_), [&](CellPoint place, Cell cell) {
        if (large.get(cell, [&] { return is_large(cell); }) && area_of(cell, place).overlaps(area)) {
            tiles.push_back({cell, place, area_of(cell, place)});
        }
    });
    return tiles;
}

std::vector<LaidTile> Footprints::large_tiles_across(const Grid& grid, const CellSet& cells) const {
    std::vector<LaidTile> tiles;
    if (large_.empty()) {
        return tiles;
    }
    // The rim of a ragged set is most of it, and one look at everything is quicker than many at the parts.
    constexpr std::size_t most_runs_per_row = 4;
    const CellRect bounds = cells.bounds();
    std::vector<CellRect> rim{bounds};
    if (cells.runs().size() <= most_runs_per_row * bounds.height) {
        rim = cells.without(cells.interior()).rectangles();
    }
    for (const CellRect& part : rim) {
        for (const LaidTile& tile : large_tiles_in(grid, part)) {
            if (cells.touches(tile.area) && !cells.covers(tile.area)) {
                tiles.push_back(tile);
            }
        }
    }
    return tiles;
}

CellSet Footprints::whole_tiles(const Grid& grid, const CellSet& cells) const {
    std::vector<CellSet::Run> runs = cells.runs();
    for (const LaidTile& tile : large_tiles_across(grid, cells)) {
        add_runs(runs, tile.area);
    }
    return CellSet(std::move(runs));
}

} // namespace ledge::editor
