#include "model/footprints.hpp"

#include <algorithm>

namespace ledge::editor {
namespace {

/// Calls visit(CellPoint, Cell) for the cells of `part`, which lies in one chunk, that pass the sieve.
template <class Visit>
void sift(const Grid& grid, CellRect part, const TileSieve& sieve, Visit visit) {
    const Shared<Grid::Chunk>& chunk = grid.chunk_at(part.origin());
    for (int y = part.y; chunk.allocated() && y < part.bottom(); ++y) {
        const Cell* const row = &(*chunk)[y % Grid::chunk_side * Grid::chunk_side + part.x % Grid::chunk_side];
        const Cell* const end = row + part.width;
        for (const Cell* cell = sieve.find(row, end); cell != end; cell = sieve.find(cell + 1, end)) {
            visit(CellPoint{part.x + static_cast<int>(cell - row), y}, *cell);
        }
    }
}

} // namespace

Footprints::Footprints(const Project& project) : tilesets_(project.tilesets) {
    for (const Tileset& tileset : tilesets_) {
        for (const TileType& type : tileset.types) {
            if (type.span != Size{1, 1}) {
                large_.emplace(type.id, &type);
                sieve_.let_through(type.id);
                reach_ = std::max({reach_, type.span.width - 1, type.span.height - 1});
            }
        }
    }
}

const Footprints& Footprints::on(const Layer& layer) const {
    static const Footprints anchors_only{Project()};
    return layer.sorts() ? anchors_only : *this;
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
    const auto drawn_last =
        std::ranges::max_element(tiles, {}, [](const LaidTile& tile) { return std::pair(tile.place.y, tile.place.x); });
    return drawn_last == tiles.end() ? std::nullopt : std::optional(*drawn_last);
}

std::vector<LaidTile> Footprints::large_tiles_in(const Grid& grid, CellRect area) const {
    std::vector<LaidTile> tiles;
    if (large_.empty() || area.empty()) {
        return tiles;
    }
    const CellRect anchors = area.grown(reach_).clipped(grid.bounds());
    for_each_block(anchors, Grid::chunk_side, [&](CellRect part) {
        sift(grid, part, sieve_, [&](CellPoint place, Cell cell) {
            if (const CellRect covered = area_of(cell, place); covered.size() != Size{1, 1} && covered.overlaps(area)) {
                tiles.push_back({cell, place, covered});
            }
        });
    });
    return tiles;
}

bool Footprints::holds_large(const Shared<Grid::Chunk>& chunk) const {
    const Cell* const end = chunk->data() + chunk->size();
    const Cell* cell = chunk.allocated() && any_large() ? sieve_.find(chunk->data(), end) : end;
    while (cell != end && !is_large(*cell)) {
        cell = sieve_.find(cell + 1, end);
    }
    return cell != end;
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
