// Edits to the project's entity types and their fields. Failures throw Error. Unreadable levels stay as they are.
#pragma once

#include "model/project.hpp"

#include <functional>

namespace ledge::editor {

/// One tile in size, and in a colour that the types before it are unlikely to have.
void add_entity_type(Project& project, Id id, std::string_view name = "New type");

/// The copy's fields keep their ids, so an entity that changes from one to the other keeps its overrides.
void duplicate_entity_type(Project& project, Id original, Id copy);

/// Its entities go too, also from stamps. Returns how many there were in levels.
std::size_t delete_entity_type(Project& project, Id type);

/// Those in stamps too. Leaves alone the levels in which nothing changes, so that they are not saved again.
void change_instances(Project& project, Id type, const std::function<void(Entity&)>& change);

std::string free_clip_name(const EntityType& type, std::string_view wanted);
/// Adds it, or replaces the one with its id. Its name must be no other clip's, as the export's keys are the names.
void store_clip(EntityType& type, const NamedClip& clip);

/// With a name that is free, such as "number 2".
void add_field(EntityType& type, ValueType value_type, Id id);

/// Replaces the field that has the same id. Its name must be no other field's, as the export's keys are the names.
void store_field(EntityType& type, const FieldDefinition& field);

void remove_field(Project& project, Id type, Id field);

/// The default and the overrides that hold the choice follow.
void rename_choice(Project& project, Id type, Id field, std::size_t choice, const std::string& name);

/// Null if there is none.
const FieldDefinition* find_field(const EntityType& type, Id field);

} // namespace ledge::editor
