// Finding, placing and removing the entities of a level.
#pragma once

#include "tools/workspace.hpp"

namespace ledge::editor {

/// The frontmost entity at a point, on a layer that is neither hidden nor locked; null if there is none.
const Entity* entity_at(const Project& project, const Level& level, WorldPoint point);

/// Every such entity that `area` touches.
std::vector<Id> entities_in(const Project& project, const Level& level, Rect area);

/// The top left of an entity of that size that stands in the cell at `point`, or with `free`, is centred on the point.
Point entity_place(const Level& level, Size size, WorldPoint point, bool free);

/// A level has one player start, so adding another removes the first.
void add_entity(Project& project, Id level, Id layer, Entity entity);

void move_entities(Project& project, Id level, const std::vector<Id>& entities, Point by);
void remove_entities(Project& project, Id level, const std::vector<Id>& entities);

} // namespace ledge::editor
