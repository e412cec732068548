#include "model/footprints.hpp"

#include <algorithm>

namespace ledge::editor {
namespace {

/// Rules out nearly every small tile by the low bits of its id, which is much quicker than looking the id up.
class Sieve {
public:
    explicit Sieve(bool passes_all) { passes_.fill(passes_all); }

    void let_through(Id tile) { passes_[tile.value % slots] = true; }
    [[nodiscard]] bool passes(Cell cell) const { return passes_[cell.tile().value % slots]; }

    /// The first of the cells from `first` to `end` that passes, or `end`. One branch serves for several.
    [[nodiscard]] const Cell* find(const Cell* first, const Cell* end) const {
        constexpr int stride = 4;
        const auto passed = [this](Cell cell) { return static_cast<unsigned>(passes(cell)); };
        while (end - first >= stride &&
               (passed(first[0]) | passed(first[1]) | passed(first[2]) | passed(first[3])) == 0) {
            first += stride;
        }
        while (first != end && !passes(*first)) {
            ++first;
        }
        return first;
    }

private:
    static constexpr std::size_t slots = 2048;

    std::array<bool, slots> passes_;
};

/// Calls visit(CellPoint, Cell) for the cells of `part`, which lies in one chunk, that pass the sieve.
template <class Visit>
void sift(const Grid& grid, CellRect part, const Sieve& sieve, Visit visit) {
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
    const bool worth_sifting = std::int64_t{anchors.width} * anchors.height > std::ssize(large_);
    Sieve sieve(!worth_sifting);
    for (auto type = large_.begin(); worth_sifting && type != large_.end(); ++type) {
        sieve.let_through(type->first);
    }
    for_each_block(anchors, Grid::chunk_side, [&](CellRect part) {
        sift(grid, part, sieve, [&](CellPoint place, Cell cell) {
            if (is_large(cell) && area_of(cell, place).overlaps(area)) {
                tiles.push_back({cell, place, area_of(cell, place)});
            }
        });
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
