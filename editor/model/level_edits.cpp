#include "model/level_edits.hpp"

#include "model/limits.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// The whole cells by which a grid moves along one axis. The rest goes into its offset, and is carried over from there
/// once it makes up a cell, so that the grid never drifts off the level.
int cells_shifted(int shift, int offset, int cell) {
    return shift / cell + (shift % cell + offset % cell) / cell;
}

/// A grid has no room for the partly covered column or row that a shift by part of a cell can leave inside the level.
void refuse_to_drop_cells(const Layer& layer, CellRect kept, Rect new_bounds) {
    layer.cells.for_each_in(layer.cells_in(to_world(new_bounds)), [&](CellPoint place, Cell) {
        if (!kept.contains(place)) {
            throw Error(fmt::format("The layer \"{}\" would lose tiles. Move the level's left and top edges by whole "
                                    "cells of that layer, which are {} × {} pixels.",
                                    layer.name, layer.cell_size.width, layer.cell_size.height));
        }
    });
}

void shift_layer(Layer& layer, const Level& resized, Point shift) {
    if (layer.kind == LayerKind::image) {
        layer.offset = layer.offset + shift;
    }
    for (std::size_t position = 0; shift != Point{} && position < layer.entities.size(); ++position) {
        Entity& entity = layer.entities.edit(layer.entities[position].id);
        entity.position = entity.position + shift;
    }
    if (!layer.has_cells()) {
        return;
    }
    const Size size = resized.grid_size(layer.cell_size);
    if (std::max(size.width, size.height) > limits::level_side) {
        throw Error(fmt::format("A layer can be at most {} cells each way.", limits::level_side));
    }
    const CellPoint cells{cells_shifted(shift.x, layer.offset.x, layer.cell_size.width),
                          cells_shifted(shift.y, layer.offset.y, layer.cell_size.height)};
    const Point moved{cells.x * layer.cell_size.width, cells.y * layer.cell_size.height};
    const CellRect kept{-cells.x, -cells.y, size.width, size.height};
    if (moved != shift) {
        refuse_to_drop_cells(layer, kept, resized.bounds().moved(Point{} - shift));
    }
    layer.cells = layer.cells.cropped(kept);
    layer.seed_origin = layer.seed_origin + cells;
    layer.offset = layer.offset + shift - moved;
    if (!layer.placed->empty()) {
        for (PlacedTile& tile : layer.placed.edit()) {
            tile.position = tile.position + moved;
        }
    }
}

std::string unused_layer_name(const Level& level, LayerKind kind) {
    constexpr std::array<std::string_view, 4> stems{"Tiles", "Collision", "Entities", "Image"};
    const std::string_view stem = stems[static_cast<std::size_t>(kind)];
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? std::string(stem) : fmt::format("{} {}", stem, number);
        bool taken = false;
        for (const Layer& layer : level.layers) {
            taken = taken || layer.name == name;
        }
        if (!taken) {
            return name;
        }
    }
}

} // namespace

void resize_level(Level& level, CellRect area) {
    if (area.empty() || std::max(area.width, area.height) > limits::level_side) {
        throw Error(fmt::format("A level can be from 1 to {} tiles each way.", limits::level_side));
    }
    level.size = {area.width, area.height};
    const Point shift{-area.x * level.tile_size.width, -area.y * level.tile_size.height};
    for (std::size_t position = 0; position < level.layers.size(); ++position) {
        shift_layer(level.layers.edit(level.layers[position].id), level, shift);
    }
}

void add_layer(Level& level, LayerKind kind, Id id, Id above) {
    if (level.layers.size() >= limits::layers) {
        throw Error(fmt::format("A level can have at most {} layers.", limits::layers));
    }
    Layer layer = make_layer(level, kind, unused_layer_name(level, kind), id);
    const std::optional<std::size_t> below = level.layers.position_of(above);
    layer.in_front = below && level.layers[*below].in_front && kind != LayerKind::entities;
    level.layers.insert(below ? *below + 1 : level.layers.size(), std::move(layer));
}

} // namespace ledge::editor
