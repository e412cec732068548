#include "model/world_map.hpp"

#include "base/limits.hpp"

namespace ledge::editor {

bool has_grid(const WorldSettings& world) {
    const auto [least, most] = std::minmax(world.grid.width, world.grid.height);
    return least > 0 && most <= limits::coordinate;
}

std::set<int> floors_of(const Project& project) {
    std::set<int> floors;
    for (const LevelEntry& entry : project.levels) {
        floors.insert(entry.depth);
    }
    return floors;
}

double gap_between(WorldRect one, WorldRect other) {
    return std::hypot(std::max({0.0, one.x - other.right(), other.x - one.right()}),
                      std::max({0.0, one.y - other.bottom(), other.y - one.bottom()}));
}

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

std::vector<Id> levels_in(const Project& project, int floor, WorldRect area) {
    std::vector<Id> levels;
    for (const LevelEntry& entry : project.levels) {
        if (entry.depth == floor && to_world(world_area(project, entry)).overlaps(area)) {
            levels.push_back(entry.id);
        }
    }
    return levels;
}

Id nearest_level(const Project& project, int floor, WorldPoint point) {
    Id nearest;
    double least = 0;
    for (const LevelEntry& entry : project.levels) {
        const double gap = gap_between(to_world(world_area(project, entry)), {point.x, point.y, 0, 0});
        if (entry.depth == floor && (!nearest || gap < least)) {
            nearest = entry.id;
            least = gap;
        }
    }
    return nearest;
}

Id level_at(const Project& project, WorldPoint point, Id on_top) {
    const LevelEntry* top = project.levels.find(on_top);
    const int floor = top != nullptr ? top->depth : 0;
    Id found;
    for (const LevelEntry& entry : project.levels) {
        if (entry.depth == floor && to_world(world_area(project, entry)).contains(point) &&
            (!found || found != on_top)) {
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
