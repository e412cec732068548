#include "edit/tile_usage.hpp"

#include "edit/tile_edits.hpp"

namespace ledge::editor {
namespace {

/// Calls visit(level id, layer) for every layer of every readable level.
template <class Visit>
void for_each_layer(const Project& project, Visit visit) {
    for (const LevelEntry& entry : project.levels) {
        for (const Layer& layer : entry.content.shared()->layers) {
            visit(entry.id, layer);
        }
    }
}

LayerUsage usage_in(Id level, const Layer& layer, const IdSet& tiles) {
    LayerUsage usage{level, layer.id};
    const auto count = [&](Cell cell, Rect pixels) {
        if (tiles.contains(cell.tile()) && usage.count++ == 0) {
            usage.first = pixels;
        }
    };
    layer.cells.for_each_in(layer.cells.bounds(),
                            [&](CellPoint place, Cell cell) { count(cell, layer.geometry().cell_box(place)); });
    for (const PlacedTile& tile : *layer.placed) {
        count(tile.cell, layer.geometry().pixels_of({0, 0, 1, 1}).moved(tile.position));
    }
    for (const Entity& entity : layer.entities) {
        count(entity.figure.tile, bounds_of(entity, figure_type(FigureKind::tile)));
    }
    return usage;
}

void replace_in_layer(Layer& layer, const IdSet& tiles, Id replacement) {
    const auto replaced = [&](Cell cell) {
        return tiles.contains(cell.tile()) ? Cell(replacement, cell.orientation()) : cell;
    };
    const Grid before = layer.cells;
    before.for_each_in(before.bounds(), [&](CellPoint place, Cell cell) { layer.cells.set(place, replaced(cell)); });
    if (!layer.placed->empty()) {
        for (PlacedTile& tile : layer.placed.edit()) {
            tile.cell = replaced(tile.cell);
        }
        std::erase_if(layer.placed.edit(), [](const PlacedTile& tile) { return tile.cell.empty(); });
    }
    for (const Entity& entity : IdList(layer.entities)) {
        if (replaced(entity.figure.tile) != entity.figure.tile) {
            layer.entities.edit(entity.id).figure.tile = replaced(entity.figure.tile);
        }
    }
    layer.entities.remove_if(
        [](const Entity& entity) { return entity.figure.kind == FigureKind::tile && entity.figure.tile.empty(); });
}

} // namespace

std::int64_t TileUsage::cells() const {
    std::int64_t total = 0;
    for (const LayerUsage& usage : layers) {
        total += usage.count;
    }
    return total;
}

TileUsage find_usage(const Project& project, const IdSet& tiles) {
    TileUsage usage;
    for_each_layer(project, [&](Id level, const Layer& layer) {
        if (const LayerUsage found = usage_in(level, layer, tiles); found.count > 0) {
            usage.layers.push_back(found);
        }
    });
    for (const EntityType& type : project.entity_types) {
        if (std::any_of(type.clips.begin(), type.clips.end(), [&](Id clip) { return tiles.contains(clip); })) {
            usage.entity_types.push_back(type.id);
        }
    }
    return usage;
}

void replace_tiles(Project& project, const IdSet& tiles, Id replacement) {
    const TileUsage usage = find_usage(project, tiles);
    for (const LayerUsage& place : usage.layers) {
        replace_in_layer(project.edit_layer(place.level, place.layer), tiles, replacement);
    }
    for (const NamedStamp& stamp : IdList(project.stamps)) {
        for (const Layer& layer : stamp.content.layers) {
            replace_in_layer(project.stamps.edit(stamp.id).content.layers.edit(layer.id), tiles, replacement);
        }
    }
    for (const Id type : usage.entity_types) {
        for (Id& clip : project.entity_types.edit(type).clips) {
            clip = tiles.contains(clip) ? replacement : clip;
        }
    }
}

void delete_tiles(Project& project, const IdSet& tiles) {
    replace_tiles(project, tiles, {});
    for (const Tileset& tileset : IdList(project.tilesets)) {
        if (std::any_of(tiles.begin(), tiles.end(), [&](Id tile) { return tileset.types.contains(tile); })) {
            project.tilesets.edit(tileset.id).types.remove_if([&](const TileType& type) {
                return tiles.contains(type.id);
            });
        }
    }
}

void replace_image(Project& project, const std::string& old_key, const std::string& new_key) {
    if (old_key == new_key) {
        return;
    }
    const Project before = project;
    const auto renamed = [&](const std::string& key) { return key == old_key ? new_key : key; };
    for (const Tileset& tileset : before.tilesets) {
        Tileset& edited = project.tilesets.edit(tileset.id);
        edited.image = renamed(tileset.image);
        edited.collision_image = renamed(tileset.collision_image);
        for (const TileType& type : tileset.types) {
            bool uses_it = false;
            for_each_region(type, [&](const Region& region) { uses_it = uses_it || region.image == old_key; });
            if (uses_it) {
                for_each_region(edited.types.edit(type.id),
                                [&](Region& region) { region.image = renamed(region.image); });
            }
        }
    }
    for_each_layer(before, [&](Id level, const Layer& layer) {
        if (layer.image == old_key) {
            project.edit_layer(level, layer.id).image = new_key;
        }
    });
    project.images.edit().erase(old_key);
}

} // namespace ledge::editor
