#include "tools/entity_edits.hpp"

#include <unordered_set>

namespace ledge::editor {
namespace {

template <class Predicate>
void remove_entities_if(Level& level, Predicate unwanted) {
    for (std::size_t position = 0; position < level.layers.size(); ++position) {
        if (!level.layers[position].entities.empty()) {
            level.layers.edit(level.layers[position].id).entities.remove_if(unwanted);
        }
    }
}

} // namespace

std::vector<Id> entities_in(const Project& project, const Level& level, Rect area) {
    std::vector<Id> found;
    for (const Layer& layer : level.layers) {
        if (!layer.visible || layer.locked) {
            continue;
        }
        for (const Entity& entity : layer.entities) {
            if (bounds_of(entity, project.type_of(entity)).overlaps(area)) {
                found.push_back(entity.id);
            }
        }
    }
    return found;
}

const Entity* entity_at(const Project& project, const Level& level, WorldPoint point) {
    const std::vector<Id> found = entities_in(project, level, spanning(pixel_at(point), pixel_at(point)));
    return found.empty() ? nullptr : level.layer_of(found.back())->entities.find(found.back());
}

Point entity_place(const Level& level, Size size, WorldPoint point, bool free) {
    const Point pixel = pixel_at(point);
    if (free) {
        return pixel - Point{size.width / 2, size.height / 2};
    }
    const Size tile = level.tile_size;
    const int columns = ceil_divide(size.width, tile.width);
    const int left = (floor_divide(pixel.x, tile.width) - (columns - 1) / 2) * tile.width;
    const int bottom = (floor_divide(pixel.y, tile.height) + 1) * tile.height;
    return {left + (columns * tile.width - size.width) / 2, bottom - size.height};
}

void add_entity(Project& project, Id level, Id layer, Entity entity) {
    const auto is_start = [&](const Entity& one) { return project.type_of(one).role == Role::player_start; };
    if (is_start(entity)) {
        remove_entities_if(project.edit_level(level), is_start);
    }
    project.edit_layer(level, layer).entities.add(std::move(entity));
}

void move_entities(Project& project, Id level, const std::vector<Id>& entities, Point by) {
    for (const Id id : entities) {
        Entity& entity = project.edit_entity(level, id);
        entity.position = entity.position + by;
    }
}

void remove_entities(Project& project, Id level, const std::vector<Id>& entities) {
    const std::unordered_set<Id, IdHash> unwanted(entities.begin(), entities.end());
    remove_entities_if(project.edit_level(level), [&](const Entity& entity) { return unwanted.contains(entity.id); });
}

} // namespace ledge::editor
