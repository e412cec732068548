// Edits to the project's entity types. Failures throw Error. Unreadable levels stay as they are.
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

/// Null if there is none.
const FieldDefinition* find_field(const EntityType& type, Id field);

} // namespace ledge::editor
