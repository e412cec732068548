#include "edit/placed_tiles.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace ledge::editor {
namespace {

/// A placed tile in terms of its layer's grid.
struct TileOnGrid {
    PlacedTile tile;
    CellRect area;   ///< Its cells. A large tile may reach outside the grid.
    CellRect inside; ///< Those of them that are in the grid: at least one.
    Point nudge;     ///< Pixels from the top left of `area` to the tile's own.
};

TileOnGrid on_grid(const Layer& layer, const Footprints& footprints, const PlacedTile& tile) {
    const GridGeometry grid = layer.geometry().at_origin();
    const Size span = footprints.area_of(tile.cell, {}).size();
    const Size limit = layer.cells.size();
    const CellPoint nearest =
        grid.is_orthogonal()
            ? grid.cell_at(tile.position + Point{(grid.cell_size.width - 1) / 2, (grid.cell_size.height - 1) / 2})
            : grid.home_of(tile.position);
    const CellRect area{std::max(1 - span.width, std::min(nearest.x, limit.width - 1)),
                        std::max(1 - span.height, std::min(nearest.y, limit.height - 1)), span.width, span.height};
    return {tile, area, area.clipped(layer.cells.bounds()), tile.position - grid.corner_of(area.origin())};
}

std::vector<TileOnGrid> all_on_grid(const Layer& layer, const Footprints& footprints) {
    std::vector<TileOnGrid> tiles;
    tiles.reserve(layer.placed->size());
    for (const PlacedTile& tile : *layer.placed) {
        tiles.push_back(on_grid(layer, footprints, tile));
    }
    return tiles;
}

/// The storage stays shared if there is nothing to remove.
void remove_placed_if(Layer& layer, const std::function<bool(const PlacedTile&)>& unwanted) {
    if (std::ranges::any_of(*layer.placed, unwanted)) {
        std::erase_if(layer.placed.edit(), unwanted);
    }
}

/// Gathers copies of a stamp's placed tiles, and then sets them all down in one pass over the layer's.
class PlacedCopies {
public:
    PlacedCopies(Layer& layer, const Footprints& footprints, const Layer& stamp)
        : layer_(layer), footprints_(footprints), stamp_cell_(stamp.cell_size) {}

    /// `shift` leads from the stamp's cells to the layer's straight ones.
    void add(const TileOnGrid& from, CellPoint shift) {
        const Size cell = layer_.cell_size;
        const auto scaled = [](std::int64_t pixels, int side, int former_side) {
            return static_cast<int>(pixels * side / former_side);
        };
        PlacedTile tile = from.tile;
        const GridGeometry grid = layer_.geometry();
        tile.position = grid.corner_of(grid.stored(from.area.origin() + shift)) +
                        Point{scaled(from.nudge.x, cell.width, stamp_cell_.width),
                              scaled(from.nudge.y, cell.height, stamp_cell_.height)};
        copies_.push_back(tile);
        const CellRect meant = from.inside.moved(grid.stored(from.inside.origin() + shift) - from.inside.origin());
        add_runs(covered_, meant);
        if (!on_grid(layer_, footprints_, tile).area.overlaps(meant)) {
            strays_.insert(key_of(tile));
        }
    }

    void set_down() {
        if (copies_.empty()) {
            return;
        }
        erase_placed(layer_, footprints_, CellSet(std::move(covered_)));
        remove_placed_if(layer_, [this](const PlacedTile& tile) { return strays_.contains(key_of(tile)); });
        std::vector<PlacedTile>& tiles = layer_.placed.edit();
        tiles.insert(tiles.end(), copies_.begin(), copies_.end());
    }

private:
    using Key = std::tuple<int, int, Id, unsigned>;

    static Key key_of(const PlacedTile& tile) {
        return {tile.position.x, tile.position.y, tile.cell.tile(), tile.cell.orientation().bits()};
    }

    Layer& layer_;
    const Footprints& footprints_;
    Size stamp_cell_;
    std::vector<PlacedTile> copies_;
    std::vector<CellSet::Run> covered_;
    /// Copies that land beside their cells. They replace only their twins, so that painting twice does not pile them
    /// up.
    std::set<Key> strays_;
};

/// A collision layer has no art, so it takes no placed tiles.
bool takes_placed(const Layer& layer, const Layer& stamp) {
    return layer.kind == LayerKind::visual && !stamp.placed->empty() && !stamp.cells.bounds().empty();
}

} // namespace

PlacedTiles copy_placed(const Layer& layer, const Footprints& footprints, const CellSet& cells) {
    PlacedTiles copies;
    if (layer.placed->empty()) {
        return copies;
    }
    const GridGeometry grid = layer.geometry();
    const CellPoint corner = grid.straight(cells).bounds().origin();
    for (const TileOnGrid& laid : all_on_grid(layer, footprints)) {
        if (cells.touches(laid.inside)) {
            copies.edit().emplace_back(laid.tile).position =
                GridGeometry{layer.cell_size}.corner_of(grid.straight(laid.area.origin()) - corner) + laid.nudge;
        }
    }
    return copies;
}

void erase_placed(Layer& layer, const Footprints& footprints, const CellSet& cells) {
    remove_placed_if(layer,
                     [&](const PlacedTile& tile) { return cells.touches(on_grid(layer, footprints, tile).inside); });
}

void erase_placed_under(Layer& layer, const Footprints& footprints, const Grid& cover) {
    remove_placed_if(layer, [&](const PlacedTile& tile) {
        const CellRect area = on_grid(layer, footprints, tile).inside;
        bool is_covered = !footprints.large_tiles_in(cover, area).empty();
        cover.for_each_in(area, [&](CellPoint, Cell) { is_covered = true; });
        return is_covered;
    });
}

PlacedTiles oriented_placed(const Layer& stamp, const Footprints& footprints, Orientation orientation) {
    PlacedTiles turned;
    for (const auto& [tile, area, inside, nudge] : all_on_grid(stamp, footprints)) {
        const CellPoint corner = oriented(area, stamp.cells.size(), orientation).origin();
        const Point turned_nudge = oriented(Rect{nudge.x, nudge.y, 0, 0}, Size{}, orientation).origin();
        turned.edit().push_back({Cell(tile.cell.tile(), tile.cell.orientation().then(orientation)),
                                 stamp.geometry().distance(corner) + turned_nudge, tile.opacity});
    }
    return turned;
}

void stamp_placed(Layer& layer, const Footprints& footprints, const CellSet& cells, const Layer& stamp,
                  CellPoint origin) {
    if (!takes_placed(layer, stamp)) {
        return;
    }
    const Size period = stamp.cells.size();
    const CellSet painted = layer.geometry().straight(cells.clipped(CellSet(layer.cells.bounds())));
    std::vector<CellSet::Run> repeats;
    for (const CellSet::Run& run : painted.runs()) {
        repeats.push_back({floor_divide(run.y - origin.y, period.height),
                           floor_divide(run.left - origin.x, period.width),
                           ceil_divide(run.right - origin.x, period.width)});
    }
    const std::vector<TileOnGrid> tiles = all_on_grid(stamp, footprints);
    PlacedCopies copies(layer, footprints, stamp);
    CellSet(std::move(repeats)).for_each([&](CellPoint repeat) {
        const CellPoint shift = origin + CellPoint{repeat.x * period.width, repeat.y * period.height};
        for (const TileOnGrid& tile : tiles) {
            if (painted.touches(tile.inside.moved(shift))) {
                copies.add(tile, shift);
            }
        }
    });
    copies.set_down();
}

CellSet cells_with_placed(const Layer& stamp, const Footprints& footprints) {
    std::vector<CellSet::Run> runs;
    for (const TileOnGrid& tile : all_on_grid(stamp, footprints)) {
        add_runs(runs, spanning(tile.inside.origin(), tile.inside.origin()));
    }
    return CellSet(std::move(runs));
}

void scatter_placed(Layer& layer, const Footprints& footprints, const CellSet& cells, const Layer& stamp,
                    const std::function<std::optional<CellPoint>(CellPoint)>& choose) {
    if (!takes_placed(layer, stamp)) {
        return;
    }
    std::map<std::pair<int, int>, std::vector<TileOnGrid>> stacks;
    for (const TileOnGrid& tile : all_on_grid(stamp, footprints)) {
        stacks[{tile.inside.x, tile.inside.y}].push_back(tile);
    }
    PlacedCopies copies(layer, footprints, stamp);
    cells.clipped(CellSet(layer.cells.bounds())).for_each([&](CellPoint place) {
        if (const std::optional<CellPoint> chosen = choose(place)) {
            for (const TileOnGrid& tile : stacks[{chosen->x, chosen->y}]) {
                copies.add(tile, layer.geometry().straight(place) - *chosen);
            }
        }
    });
    copies.set_down();
}

Grid uppermost_tiles(const Layer& layer, const Footprints& footprints, CellRect area) {
    Grid seen = layer.cells;
    for (const PlacedTile& tile : *layer.placed) {
        if (const CellRect cells = on_grid(layer, footprints, tile).area; cells.overlaps(area)) {
            seen.fill(cells, {});
            seen.set(cells.origin() - footprints.area_of(tile.cell, {}).origin(), tile.cell);
        }
    }
    return seen;
}

CellPoint cell_pointed_at(const Layer& layer, const Footprints& footprints, WorldPoint point) {
    const CellPoint place = layer.geometry().cell_at(point);
    if (layer.placed->empty() || footprints.covering(layer.cells, place)) {
        return place;
    }
    CellPoint pointed = place;
    for (const PlacedTile& tile : *layer.placed) {
        const TileOnGrid laid = on_grid(layer, footprints, tile);
        if (laid.inside.contains(place)) {
            return place;
        }
        if (layer.geometry().tile_box(laid.area.origin(), laid.area).moved(laid.nudge).contains(pixel_at(point))) {
            pointed = {std::clamp(place.x, laid.inside.x, laid.inside.right() - 1),
                       std::clamp(place.y, laid.inside.y, laid.inside.bottom() - 1)};
        }
    }
    return pointed;
}

} // namespace ledge::editor
