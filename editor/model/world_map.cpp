#include "model/world_map.hpp"

namespace ledge::editor {

const Level* loaded_level(const LevelEntry& entry) {
    return entry.content.ready() ? entry.content.get() : nullptr;
}

Rect world_area(const Project& project, const LevelEntry& entry) {
    const Level* level = loaded_level(entry);
    return (level != nullptr ? level->bounds() : Level{.tile_size = project.tile_size}.bounds()).moved(entry.place);
}

std::vector<Neighbour> levels_near(const Project& project, Id level, Rect area) {
    const LevelEntry& home = project.levels.at(level);
    const WorldRect wanted = to_world(area).moved(to_world(home.place));
    std::vector<Neighbour> near;
    for (const LevelEntry& entry : project.levels) {
        const Level* other = entry.depth == home.depth && entry.id != level ? loaded_level(entry) : nullptr;
        if (other != nullptr && to_world(other->bounds().moved(entry.place)).overlaps(wanted)) {
            near.push_back({entry.id, other->bounds().moved(entry.place - home.place)});
        }
    }
    return near;
}

Id level_at(const Project& project, WorldPoint point, Id on_top) {
    Id found;
    for (const LevelEntry& entry : project.levels) {
        if (to_world(world_area(project, entry)).contains(point) && (!found || found != on_top)) {
            found = entry.id;
        }
    }
    return found;
}

std::vector<Door> doors_of(const Project& project, const Level& level) {
    std::vector<Door> doors;
    for (const Layer& layer : level.layers) {
        for (const Entity& entity : layer.entities) {
            const EntityType& type = project.type_of(entity);
            if (entity.destination.level && behaviour_of(entity, type).flags.has(Flag::door)) {
                doors.push_back({bounds_of(entity, type), entity.destination});
            }
        }
    }
    return doors;
}

std::optional<WorldPoint> door_arrival(const Project& project, const Destination& destination) {
    const LevelEntry* entry = project.levels.find(destination.level);
    if (entry == nullptr) {
        return std::nullopt;
    }
    const WorldPoint middle = to_world(world_area(project, *entry)).center();
    const Level* level = loaded_level(*entry);
    if (level == nullptr) {
        return middle;
    }
    for (const Layer& layer : level->layers) {
        for (const Entity& entity : layer.entities) {
            const EntityType& type = project.type_of(entity);
            if (destination.entity ? entity.id == destination.entity : type.role == Role::player_start) {
                return to_world(bounds_of(entity, type).moved(entry->place)).center();
            }
        }
    }
    return destination.entity ? std::nullopt : std::optional(middle);
}

} // namespace ledge::editor
