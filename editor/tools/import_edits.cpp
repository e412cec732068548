#include "tools/import_edits.hpp"

#include "edit/project_edits.hpp"
#include "edit/templates/templates.hpp"
#include "edit/tile_usage.hpp"
#include "tools/entities/entity_edits.hpp"

namespace ledge::editor {

void set_layers_colliding(Project& project, std::span<const Id> levels, const std::string& name, bool collides) {
    for (const Id id : levels) {
        for (const Layer& layer : IdList(project.level(id).layers)) {
            if (layer.name == name && layer.kind == LayerKind::visual) {
                project.edit_layer(id, layer.id).collides = collides;
            }
        }
    }
}

void start_at_entity(Project& project, Id level, Id layer, const Entity& entity) {
    const Rect place = bounds_of(entity, project.type_of(entity));
    add_standard_entity_type(project, StandardEntity::player_start);
    const EntityType& type = project.entity_types.at(standard_entity_id(StandardEntity::player_start));
    const Point position{place.center().x - type.size.width / 2, place.bottom() - type.size.height};
    add_entity(project, level, layer, {.id = random_id(), .type = type.id, .position = position});
}

void set_kind_of_game(Project& project, std::span<const Id> levels, MovementMode mode) {
    project.movement = find_preset(mode == MovementMode::top_down ? "top_down" : "platformer")->movement;
    for (const Id level : levels) {
        project.edit_level(level).edges = edges_for(mode);
    }
}

void replace_tile_in(Project& project, std::span<const Id> levels, Id tile, Id replacement) {
    Project part = project;
    part.levels.remove_if([&](const LevelEntry& entry) { return std::ranges::count(levels, entry.id) == 0; });
    replace_tiles(part, {tile}, replacement);
    for (const LevelEntry& entry : part.levels) {
        project.levels.edit(entry.id) = entry;
    }
}

} // namespace ledge::editor
