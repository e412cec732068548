#include "edit/excerpt.hpp"

#include "edit/layer_edits.hpp"
#include "model/entity_fields.hpp"

namespace ledge::editor {
namespace {

bool lies_in(const Project& project, const Entity& entity, GridGeometry grid, const CellSet& cells) {
    return cells.contains(grid.cell_at(to_world(bounds_of(entity, project.type_of(entity))).center()));
}

const Layer* namesake_of(const Level& level, const Layer& from) {
    const Layer* same = level.layers.find(from.id);
    const Layer* of_its_kind = nullptr;
    for (const Layer& layer : level.layers) {
        same = same == nullptr && layer.kind == from.kind && layer.name == from.name ? &layer : same;
        of_its_kind = layer.kind == from.kind ? &layer : of_its_kind;
    }
    // Art on the wrong layer would collide or be hidden, but any layer does for collision and for entities.
    return same != nullptr || from.kind == LayerKind::visual ? same : of_its_kind;
}

} // namespace

std::vector<Id> layers_on_grid(const Level& level, GridGeometry grid) {
    std::vector<Id> layers;
    for (const Layer& layer : level.layers) {
        const bool suits = layer.kind == LayerKind::entities || (layer.has_cells() && layer.geometry() == grid);
        if (suits && layer.visible && !layer.locked) {
            layers.push_back(layer.id);
        }
    }
    return layers;
}

LevelPart with_whole_tiles(const Project& project, LevelPart part) {
    const Footprints footprints(project);
    for (CellSet before; before != part.cells;) {
        before = part.cells;
        for (const Id layer : part.layers) {
            part.cells = footprints.whole_tiles(project.level(part.level).layers.at(layer).cells, part.cells);
        }
    }
    return part;
}

Excerpt copy_part(const Project& project, const LevelPart& part) {
    const Level& level = project.level(part.level);
    const Layer& grid_layer = level.layers.at(part.grid_layer);
    const CellRect bounds = part.cells.bounds();
    Excerpt excerpt{.size = bounds.size(), .tile_size = grid_layer.cell_size};
    for (const Id id : part.layers) {
        const Layer& layer = level.layers.at(id);
        Layer copy = make_layer(excerpt, layer.kind, layer.name, id);
        copy.collides = layer.collides;
        copy.in_front = layer.in_front;
        bool holds_anything = false;
        for (const CellRect& block : part.cells.rectangles()) {
            layer.cells.for_each_in(block, [&](CellPoint place, Cell cell) {
                copy.cells.set(place - bounds.origin(), cell);
                holds_anything = true;
            });
        }
        for (const Entity& entity : layer.entities) {
            if (lies_in(project, entity, grid_layer.geometry(), part.cells)) {
                shift_entity(copy.entities.add(entity), Point{} - grid_layer.geometry().pixels_of(bounds).origin());
                holds_anything = true;
            }
        }
        if (holds_anything) {
            excerpt.layers.add(std::move(copy));
        }
    }
    return excerpt;
}

void erase_part(Project& project, const LevelPart& part) {
    const GridGeometry grid = project.level(part.level).layers.at(part.grid_layer).geometry();
    for (const Id id : part.layers) {
        Layer& layer = project.edit_layer(part.level, id);
        for (const CellRect& block : part.cells.rectangles()) {
            layer.cells.fill(block, {});
        }
        layer.entities.remove_if([&](const Entity& entity) { return lies_in(project, entity, grid, part.cells); });
    }
}

Excerpt oriented(const Project& project, Excerpt excerpt, Orientation orientation) {
    const Excerpt before = excerpt;
    excerpt.size = oriented(before.size, orientation);
    for (const Layer& layer : before.layers) {
        Layer& turned = excerpt.layers.edit(layer.id);
        turned.cells = oriented(layer.cells, orientation);
        for (const Entity& entity : layer.entities) {
            orient_entity(turned.entities.edit(entity.id), project.type_of(entity), before.bounds(), orientation);
        }
    }
    return excerpt;
}

Layer* layer_to_receive(Level& level, const Layer& from, GridGeometry grid) {
    if (const Layer* found = namesake_of(level, from)) {
        const bool suits = !found->locked && (!found->has_cells() || found->geometry() == grid);
        return suits ? &level.layers.edit(found->id) : nullptr;
    }
    Layer& added = add_layer(level, from.kind, random_id(), {});
    added.name = from.name;
    added.collides = from.collides;
    added.in_front = from.in_front;
    return !added.has_cells() || added.geometry() == grid ? &added : nullptr;
}

std::vector<Id> paste_entities(Project& project, Id level, const Excerpt& excerpt, GridGeometry grid, CellPoint place,
                               bool fresh_ids) {
    std::vector<Entity> entities;
    std::vector<const Layer*> homes;
    for (const Layer& layer : excerpt.layers) {
        for (const Entity& entity : layer.entities) {
            entities.push_back(entity);
            homes.push_back(&layer);
        }
    }
    if (fresh_ids) {
        remap_entity_ids(entities, level, level);
    }
    bool has_start = false;
    for (const Layer& layer : project.level(level).layers) {
        for (const Entity& entity : layer.entities) {
            has_start = has_start || project.type_of(entity).role == Role::player_start;
        }
    }
    std::vector<Id> pasted;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        const bool is_second_start =
            fresh_ids && has_start && project.type_of(entities[index]).role == Role::player_start;
        Layer* layer = is_second_start ? nullptr : layer_to_receive(project.edit_level(level), *homes[index], grid);
        if (layer != nullptr) {
            shift_entity(layer->entities.add(entities[index]), grid.cell_box(place).origin());
            pasted.push_back(entities[index].id);
        }
    }
    return pasted;
}

} // namespace ledge::editor
