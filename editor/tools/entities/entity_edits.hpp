// Finding, placing and removing the entities of a level.
#pragma once

#include "tools/workspace.hpp"

namespace ledge::editor {

/// The entity at a point, on a layer that is neither hidden nor locked; null if there is none. Of several it is the
/// smallest, so that a zone does not hide what stands in it. `reach` is as in a Pointer.
const Entity* entity_at(const Project& project, const Level& level, WorldPoint point, double reach = 0);

/// Every entity on such a layer that `area` touches.
std::vector<Id> entities_in(const Project& project, const Level& level, Rect area);

/// The type that the palette marks and the inspector edits: the one being placed, or else that of the first selected
/// entity, or else the one last chosen. It may be null.
const EntityType* shown_entity_type(const Workspace& workspace);

/// The top left of an entity of that size that stands in the cell at `point`, or with `free`, is centred on the point.
Point entity_place(const Level& level, Size size, WorldPoint point, bool free);

/// A level has one player start, so adding another removes the first.
void add_entity(Project& project, Id level, Id layer, Entity entity);

void move_entities(Project& project, Id level, const std::vector<Id>& entities, Point by);
void remove_entities(Project& project, Id level, const std::vector<Id>& entities);

/// Adds a copy of each to its own layer, except of the player start, and returns the copies.
std::vector<Id> duplicate_entities(Project& project, Id level, const std::vector<Id>& entities, Point by);

/// An entity of its type's size goes on following the type.
void set_entity_size(Entity& entity, const EntityType& type, Size size);

/// The corners of a polygon or a line, in pixels of the level. Setting them moves its position to their top left.
std::vector<Point> corners_of(const Entity& entity);
void set_corners(Entity& entity, const std::vector<Point>& corners);
/// Throws Error if too few would be left.
void remove_corner(Entity& entity, std::size_t index);

} // namespace ledge::editor
