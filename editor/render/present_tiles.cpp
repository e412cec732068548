#include "render/present_tiles.hpp"

#include "base/lists.hpp"

namespace ledge::editor {

const Level& PresentTiles::of(const Project& project, Id level, WorldRect area, const World& world,
                              const State& state) {
    follow_art(project);
    if (!any_changeable_) {
        return project.level(level);
    }
    follow_moment(project.level(level), world, state);
    for (const Layer& layer : source_.layers) {
        if (layer.has_cells()) {
            check_cells(layer, level, layer.parallax == Parallax{} ? area : to_world(source_.bounds()));
        }
    }
    return shown_;
}

void PresentTiles::follow_art(const Project& project) {
    art_.use(project);
    if (std::exchange(art_generation_, art_.generation()) == art_.generation()) {
        return;
    }
    behaviours_ = {};
    chunks_.clear();
    source_ = shown_ = {};
    any_changeable_ =
        first_where(project.tilesets, [](const Tileset& tileset) {
            return first_where(tileset.types, [](const TileType& type) { return may_change(type.behaviour); });
        }) != nullptr;
}

void PresentTiles::follow_moment(const Level& level, const World& world, const State& state) {
    const bool is_edited = level != source_;
    if (is_edited) {
        source_ = shown_ = level;
    }
    if (is_edited || world.parts().id != world_.parts().id || state.collected != state_.collected ||
        state.progress != state_.progress || state.visit->absences != state_.visit->absences) {
        world_ = world;
        state_ = state;
        ++moment_;
        for (const Layer& layer : source_.layers) {
            check_placed(layer);
        }
    }
}

const Behaviour* PresentTiles::changeable(Cell cell) {
    return behaviours_.get(cell, [&] {
        const FoundTile tile = art_.find(cell.tile());
        return tile && may_change(tile.type->behaviour) ? &tile.type->behaviour : nullptr;
    });
}

PresentTiles::Chunk& PresentTiles::chunk_of(const Layer& layer, CellRect cells) {
    Chunk& chunk = chunks_[{layer.id, cells.x, cells.y}];
    if (const Shared<Grid::Chunk>& stored = layer.cells.chunk_at(cells.origin()); !chunk.cells.same_as(stored)) {
        chunk = {stored};
        layer.cells.for_each_in(cells, [&](CellPoint place, Cell cell) {
            if (changeable(cell) != nullptr) {
                chunk.changeable.push_back(place);
            }
        });
    }
    return chunk;
}

void PresentTiles::check_cells(const Layer& layer, Id level, WorldRect area) {
    constexpr int side = Grid::chunk_side;
    const CellRect near = layer.geometry().cells_in(area).grown(art_.reach(layer.cell_size));
    for_each_block(near.clipped(layer.cells.bounds()), side, [&](CellRect part) {
        if (!layer.cells.chunk_at(part.origin()).allocated()) {
            return;
        }
        Chunk& chunk = chunk_of(layer, {part.x / side * side, part.y / side * side, side, side});
        if (std::exchange(chunk.checked, moment_) == moment_) {
            return;
        }
        for (const CellPoint place : chunk.changeable) {
            const Thing thing = Thing::tile(layer.id.value, place.x, place.y).in_level(level.value);
            show_cell(layer, place, is_present(world_, state_, thing, *changeable(layer.cells.at(place))));
        }
    });
}

void PresentTiles::show_cell(const Layer& layer, CellPoint place, bool present) {
    if (shown_.layers.at(layer.id).cells.at(place).empty() != present) {
        return;
    }
    const Cell cell = layer.cells.at(place);
    shown_.layers.edit(layer.id).cells.set(place, present ? cell : Cell{});
    for (const Layer& follower : source_.layers) {
        if (follower.followed() != layer.id) {
            continue;
        }
        follower.cells.for_each_in(art_.area_of(cell, place), [&](CellPoint covered, Cell art) {
            if (art.derived()) {
                shown_.layers.edit(follower.id).cells.set(covered, present ? art : Cell{});
            }
        });
    }
}

/// A placed tile is art only, so only its conditions count.
void PresentTiles::check_placed(const Layer& layer) {
    const auto is_absent = [this](const PlacedTile& tile) {
        const Behaviour* behaviour = changeable(tile.cell);
        return behaviour != nullptr && !is_present(world_, state_, Thing{}, *behaviour);
    };
    if (std::ranges::any_of(*layer.placed, is_absent)) {
        std::erase_if((shown_.layers.edit(layer.id).placed = layer.placed).edit(), is_absent);
    } else if (!shown_.layers.at(layer.id).placed.same_as(layer.placed)) {
        shown_.layers.edit(layer.id).placed = layer.placed;
    }
}

} // namespace ledge::editor
