// Where levels lie in the World view, and the doors between them. Nothing here loads a level.
#pragma once

#include "model/joins.hpp"

#include <set>

namespace ledge::editor {

/// One that is larger than any level could be counts as none.
bool has_grid(const WorldSettings& world);

/// Those that have levels.
std::set<int> floors_of(const Project& project);

/// The distance between their nearest points.
double gap_between(WorldRect one, WorldRect other);

/// Null until the level has been loaded, and if it is unreadable.
const Level* loaded_level(const LevelEntry& entry);

/// A level that is not loaded counts as one of the default size.
Rect world_area(const Project& project, const LevelEntry& entry);

/// The other loaded levels on that level's floor that overlap `area`, which is in its pixels.
std::vector<Neighbour> levels_near(const Project& project, Id level, Rect area);

/// The levels of a floor that overlap an area of the world.
std::vector<Id> levels_in(const Project& project, int floor, WorldRect area);

/// None if the floor has no levels.
Id nearest_level(const Project& project, int floor, WorldPoint point);

/// The level that shows at a point, or none. Only the floor of `on_top` counts, which is drawn over the others.
Id level_at(const Project& project, WorldPoint point, Id on_top);

struct Door {
    Rect area; ///< Pixels of its own level.
    Destination destination;
};

/// Those that name a level to lead to.
std::vector<Door> doors_of(const Project& project, const Level& level);

/// Where the door leads in the World view: to its entity, the player start or else the middle of the level. None if
/// the level or the entity is gone.
std::optional<WorldPoint> door_arrival(const Project& project, const Destination& destination);

} // namespace ledge::editor
