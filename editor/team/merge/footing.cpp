#include "team/merge/footing.hpp"

#include "edit/level_edits.hpp"

namespace ledge::editor::merging {

bool Footing::acts_with(Cell cell, Flags flags) const {
    const FoundTile tile = cell.empty() ? FoundTile() : definitions_.find_tile(cell.tile());
    return tile && tile.type->behaviour.flags.any_of(flags);
}

std::vector<ActingTile> Footing::tiles_at(const Level& level, Point pixel, Flags flags) const {
    std::vector<ActingTile> tiles;
    for (const Layer& layer : level.layers) {
        const auto tile =
            layer.acts() ? footprints_.covering(layer.cells, layer.geometry().cell_at(pixel)) : std::nullopt;
        if (tile && acts_with(tile->cell, flags)) {
            tiles.push_back({layer.id, tile->area});
        }
    }
    return tiles;
}

std::vector<Point> Footing::pixels_beside(const Layer& layer, CellPoint place) const {
    const CellRect area = footprints_.area_of(layer.cells.at(place), place);
    std::vector<Point> pixels;
    for (const CellPoint step : GridGeometry::neighbours) {
        CellSet(area.moved(step)).without(CellSet(area)).for_each([&](CellPoint beside) {
            pixels.push_back(layer.geometry().cell_box(beside).center());
        });
    }
    return pixels;
}

/// The ground is in doubt with the hazard, so that either side gives a level that makes sense.
void Footing::doubt_hazard(const Level& merged, const Level& side, const Layer& layer, CellPoint place,
                           std::vector<Doubt>& doubts) const {
    std::vector<Doubt> lost;
    for (const Point pixel : pixels_beside(layer, place)) {
        if (!tiles_at(merged, pixel, ground_flags).empty()) {
            return;
        }
        for (const ActingTile& ground : tiles_at(side, pixel, ground_flags)) {
            lost.push_back({ground.layer, ground.area});
        }
    }
    if (!lost.empty()) {
        doubts.insert(doubts.end(), lost.begin(), lost.end());
        doubts.push_back({layer.id, spanning(place, place)});
    }
}

std::vector<ActingTile> Footing::walls_around(const Level& level, Id start) const {
    const Layer* layer = level.layer_of(start);
    return layer != nullptr ? tiles_at(level, middle_of(definitions_, layer->entities.at(start)), {Flag::solid})
                            : std::vector<ActingTile>();
}

std::vector<Doubt> Footing::doubts_in(const Level& merged, const Sides<Level>& sides) const {
    std::vector<Doubt> doubts;
    for (const Layer& layer : merged.layers) {
        const Grid& cells = layer.cells;
        for_each_difference(cells, layer.acts() ? cells_for(sides.base, layer) : cells, [&](CellPoint place) {
            if (acts_with(cells.at(place), {Flag::hazard})) {
                const bool is_ours = cells_for(sides.ours, layer).at(place) == cells.at(place);
                doubt_hazard(merged, is_ours ? sides.ours : sides.theirs, layer, place, doubts);
            }
        });
        for (const Entity& entity : layer.entities) {
            if (definitions_.type_of(entity).role == Role::player_start &&
                walls_around(sides.ours, entity.id).empty() && walls_around(sides.theirs, entity.id).empty()) {
                for (const ActingTile& wall : walls_around(merged, entity.id)) {
                    doubts.push_back({wall.layer, wall.area});
                }
            }
        }
    }
    return doubts;
}

} // namespace ledge::editor::merging
