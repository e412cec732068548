#include "model/project.hpp"

#include <fmt/core.h>

namespace ledge::editor {

Movement Project::movement_in(const Level& level) const {
    Movement result = with_overrides(movement, level.movement);
    if (!level.grid.is_orthogonal()) {
        result.mode = MovementMode::top_down;
        result.walk_style = result.walk_style == WalkStyle::grid ? WalkStyle::free : result.walk_style;
    }
    return result;
}

FoundTile Project::find_tile(Id tile) const {
    for (const Tileset& tileset : tilesets) {
        if (const TileType* type = tileset.types.find(tile)) {
            return {&tileset, type};
        }
    }
    return {};
}

const Image* Project::find_image(const std::string& path) const {
    const auto found = images->find(path);
    return found == images->end() ? nullptr : found->second.get();
}

const EntityType& Project::type_of(const Entity& entity) const {
    static const EntityType unknown{.name = "Unknown type", .color = Color::rgb(0xff4fd8)};
    const EntityType* type = entity_types.find(entity.type);
    if (type == nullptr && !entity.type && entity.figure) {
        return figure_type(entity.figure.kind);
    }
    return type != nullptr ? *type : unknown;
}

const Level* Project::find_level(Id id) const {
    const LevelEntry* entry = levels.find(id);
    return entry != nullptr ? entry->content.get() : nullptr;
}

TileType& Project::edit_tile(Id tile) {
    const FoundTile found = find_tile(tile);
    if (!found) {
        throw Error("no tile type has the id " + to_string(tile));
    }
    return tilesets.edit(found.tileset->id).types.edit(tile);
}

Entity& Project::edit_entity(Id level_id, Id entity) {
    const Layer* layer = level(level_id).layer_of(entity);
    if (layer == nullptr) {
        throw Error("no entity has the id " + to_string(entity));
    }
    return edit_layer(level_id, layer->id).entities.edit(entity);
}

std::vector<Id> changed_levels(const Project& project, const Project& before) {
    std::vector<Id> changed;
    if (project.levels.shared().same_as(before.levels.shared())) {
        return changed;
    }
    for (std::size_t position = 0; position < project.levels.size(); ++position) {
        const LevelEntry& entry = project.levels[position];
        const bool stayed = position < before.levels.size() && &before.levels[position] == &entry;
        const LevelEntry* earlier = stayed ? &entry : before.levels.find(entry.id);
        if (earlier == nullptr || !earlier->content.same_as(entry.content)) {
            changed.push_back(entry.id);
        }
    }
    return changed;
}

std::string entity_title(const Project& project, const Entity& entity) {
    return entity.name.empty()
               ? fmt::format("{} at {}, {}", project.type_of(entity).name, entity.position.x, entity.position.y)
               : entity.name;
}

} // namespace ledge::editor
