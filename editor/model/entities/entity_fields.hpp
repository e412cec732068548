// The values of an entity's fields, and the changes that must keep its references and points right.
#pragma once

#include "model/references.hpp"

namespace ledge::editor {

/// The entity's override, or else the default. It has the field's name, and its points are in pixels of the level.
Property field_value(const Entity& entity, const EntityType& type, const FieldDefinition& field);

/// Every field in the type's order, and then the entity's own properties.
std::vector<Property> values_of(const Entity& entity, const EntityType& type);

/// The entity and its references take the ids that the map has for them. So does a door, which then leads into `level`.
void follow_new_ids(Entity& entity, const IdMap& new_ids, Id level);

/// Gives each entity a fresh id. References among them follow, and so does a door to one of them in the level `from`,
/// which then leads into the level `to`.
IdMap remap_entity_ids(std::vector<Entity>& entities, Id from, Id to);
/// The same for a copy of the level `from` that is to be the level `to`. A door to the level's own start follows too.
void remap_entity_ids(Level& level, Id from, Id to);

struct BrokenReference {
    Id entity;
    std::string cause; ///< Such as: The field "target" names an entity that no longer exists.
    Use use = Use::field;
};

/// Fields, doors, types and tiles of a level's entities that name something which the project does not have.
/// Throws Error if the level is unreadable. It loads other levels only for references that leave this one.
std::vector<BrokenReference> broken_references(const Project& project, Id level);

/// Calls `change` on each point which the entity holds in a field of its own.
void change_points(Entity& entity, const std::function<void(Point&)>& change);

/// Moves the entity with its path, corners and points.
void shift_entity(Entity& entity, Point by);

/// Flips or turns it along with `frame`, whose top left stays in place. Sprites and notes stay upright.
void orient_entity(Entity& entity, const EntityType& type, Rect frame, Orientation orientation);

} // namespace ledge::editor
