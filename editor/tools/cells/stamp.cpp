#include "tools/cells/stamp.hpp"

#include "base/memo.hpp"
#include "edit/laying.hpp"

#include <unordered_set>

namespace ledge::editor {

Stamp stamp_of(const TileType& type) {
    Stamp stamp(type.span);
    stamp.set(type.anchor, Cell(type.id));
    return stamp;
}

Stamp stamp_from_sheet(const Tileset& tileset, Rect area) {
    // Where regions overlap, the newest type wins: a large tile cut from several small ones lies on top of them.
    std::vector<LaidTile> tiles;
    std::unordered_set<std::uint64_t> taken;
    CellRect bounds;
    for (std::size_t position = tileset.types.size(); position-- > 0;) {
        const TileType& type = tileset.types[position];
        if (!type.region.image.empty() || !type.region.rect.overlaps(area)) {
            continue;
        }
        const CellPoint slot = tileset.slicing.slot_at(type.region.rect.origin());
        const CellRect cells{slot.x, slot.y, type.span.width, type.span.height};
        std::vector<std::uint64_t> keys;
        CellSet(cells).for_each([&](CellPoint place) { keys.push_back(hash_place(0, place.x, place.y)); });
        if (std::ranges::any_of(keys, [&](std::uint64_t key) { return taken.contains(key); })) {
            continue;
        }
        taken.insert(keys.begin(), keys.end());
        tiles.push_back({Cell(type.id), slot + type.anchor, cells});
        bounds = bounds.joined(cells);
        if (type.region.rect.clipped(area) == area) {
            break;
        }
    }
    Stamp stamp(bounds.size());
    for (const LaidTile& tile : tiles) {
        stamp.set(tile.place - bounds.origin(), tile.cell);
    }
    return stamp;
}

Stamp stamp_from_grid(const Grid& grid, const Footprints& footprints, const CellSet& cells,
                      const GridGeometry& geometry) {
    Stamp stamp = cut_out(grid, footprints.whole_tiles(grid, cells), geometry);
    stamp.change_each([](Cell cell) { return cell.by_hand(); });
    return stamp;
}

std::vector<Id> tiles_in(const Stamp& stamp, const std::vector<PlacedTile>& placed) {
    std::vector<Id> tiles;
    Memo<Id, bool> seen;
    const auto note = [&](CellPoint /*place*/, Cell cell) {
        seen.get(cell.tile(), [&] {
            tiles.push_back(cell.tile());
            return true;
        });
    };
    stamp.for_each_in(stamp.bounds(), note);
    for (const PlacedTile& tile : placed) {
        note({}, tile.cell);
    }
    return tiles;
}

} // namespace ledge::editor
