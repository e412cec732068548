#include "play/check/fix_painting.hpp"

#include "base/lists.hpp"
#include "edit/templates/blocks.hpp"
#include "model/footprints.hpp"
#include "model/world_map.hpp"

#include <fmt/core.h>

#include <limits>

namespace ledge::editor {
namespace {

struct GroundInk {
    Id layer;
    Cell cell;
};

bool is_plain_ground(const TileType& type, Flag flag) {
    const Behaviour& behaviour = type.behaviour;
    return behaviour.flags == Flags{flag} && behaviour.friction == 1 && behaviour.logic == Logic{} &&
           type.shape.kind == ShapeKind::box && type.span == Size{1, 1};
}

/// Whether some of its cells make up exactly that box.
bool can_take_ground(const Layer& layer, Rect box) {
    const GridGeometry grid = layer.geometry();
    return layer.acts() && !layer.locked && !layer.followed() && grid.pixels_of(grid.cells_in(box)) == box;
}

std::optional<GroundInk> nearest_ground(const Project& project, const Level& level, Rect box, Flag flag) {
    constexpr int cells_searched = 128;
    std::optional<GroundInk> nearest;
    int least = std::numeric_limits<int>::max();
    for (const Layer& layer : level.layers) {
        if (!can_take_ground(layer, box)) {
            continue;
        }
        const CellRect middle = layer.geometry().cells_in(box);
        layer.cells.for_each_in(middle.grown(cells_searched), [&](CellPoint place, Cell cell) {
            // Tiles of one row tend to look alike.
            const int distance = std::abs(place.x - middle.x) + 2 * std::abs(place.y - middle.y);
            const FoundTile found = distance < least ? project.find_tile(cell.tile()) : FoundTile{};
            if (found && is_plain_ground(*found.type, flag) &&
                (flag == Flag::solid || cell.orientation().bits() == 0)) {
                least = distance;
                nearest = {layer.id, cell};
            }
        });
    }
    return nearest;
}

Id any_ground_tile(Project& project, Flag flag) {
    const auto is_plain = [flag](const TileType& type) { return is_plain_ground(type, flag); };
    for (const Tileset& tileset : project.tilesets) {
        if (const TileType* own = tileset.id != blocks_tileset_id() ? first_where(tileset.types, is_plain) : nullptr) {
            return own->id;
        }
    }
    add_blocks(project);
    return block_id(flag == Flag::solid ? Block::solid : Block::one_way);
}

GroundInk ground_for(Project& project, Id id, Rect box, Flag flag) {
    const Level level = project.level(id);
    if (const std::optional<GroundInk> own = nearest_ground(project, level, box, flag)) {
        return *own;
    }
    const std::optional<GroundInk> solid = nearest_ground(project, level, box, Flag::solid);
    const Layer* layer = solid ? &level.layers.at(solid->layer)
                               : first_where(level.layers, [&](const Layer& one) { return can_take_ground(one, box); });
    if (layer == nullptr) {
        throw Error("The fix needs an unlocked layer that collides and lies on the level's grid.");
    }
    return {layer->id, Cell(any_ground_tile(project, flag))};
}

void erase_what_acts(Project& project, Id level, Rect box, const Footprints& footprints) {
    for (const Layer& layer : IdList(project.level(level).layers)) {
        const CellRect cells = layer.acts() ? layer.geometry().cells_in(box) : CellRect{};
        for_each_block(cells, 1, [&](CellRect one) {
            const std::optional<LaidTile> laid = footprints.covering(layer.cells, one.origin());
            const FoundTile found = laid ? project.find_tile(laid->cell.tile()) : FoundTile{};
            if (!found || !found.type->behaviour.acts()) {
                return;
            }
            if (layer.locked) {
                throw Error(fmt::format(R"(The fix changes the layer "{}", which is locked.)", layer.name));
            }
            project.edit_layer(level, layer.id).cells.set(laid->place, {});
        });
    }
}

void lay_ground(Layer& layer, Rect box, Cell cell, const Footprints& footprints) {
    const CellRect cells = layer.geometry().cells_in(box);
    for (const LaidTile& large : footprints.large_tiles_in(layer.cells, cells)) {
        layer.cells.set(large.place, {});
    }
    layer.cells.fill(cells, cell);
}

} // namespace

std::pair<Id, CellPoint> home_of_cell(const Project& project, Id level, GridPlace cell) {
    const LevelEntry& own = project.levels.at(level);
    const Point place = project.level(level).geometry().cell_box({cell.x, cell.y}).moved(own.place).center();
    const auto holds_it = [&](const LevelEntry& entry) {
        return entry.depth == own.depth && world_area(project, entry).contains(place);
    };
    const LevelEntry* other = holds_it(own) ? nullptr : first_where(project.levels, holds_it);
    if (other == nullptr) {
        return {level, {cell.x, cell.y}};
    }
    return {other->id, project.level(other->id).geometry().cell_at(place - other->place)};
}

void paint_fix(Project& project, Id advised, std::span<const CellChange> changes) {
    const Footprints footprints(project);
    for (const CellChange& change : changes) {
        const auto [level, cell] = home_of_cell(project, advised, change.cell);
        const Rect box = project.level(level).geometry().cell_box(cell);
        erase_what_acts(project, level, box, footprints);
        if (change.to != CellKind::empty) {
            const GroundInk ink =
                ground_for(project, level, box, change.to == CellKind::solid ? Flag::solid : Flag::one_way);
            lay_ground(project.edit_layer(level, ink.layer), box, ink.cell, footprints);
        }
    }
}

} // namespace ledge::editor
