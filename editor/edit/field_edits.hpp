// Edits to the definitions of fields and to the project's enums. Failures throw Error. Unreadable levels stay as they
// are.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// Whose fields they are: an entity type's or a structure's, or those of another owner.
using FieldHome = std::variant<Id, FieldOwner>;

std::vector<FieldDefinition>& fields_at(Project& project, FieldHome home);
const std::vector<FieldDefinition>& fields_at(const Project& project, FieldHome home);

/// With a name that is free, such as "number 2".
void add_field(std::vector<FieldDefinition>& fields, ValueType value_type, Id id);

/// Replaces the field that has the same id. Its name must be no other field's, as the export's keys are the names.
void store_field(std::vector<FieldDefinition>& fields, const FieldDefinition& field);

void remove_field(Project& project, FieldHome home, Id field);

// A choice of an enum is changed for every field that has the enum.

/// The defaults and the overrides that hold the choice follow.
void rename_choice(Project& project, FieldHome home, Id field, std::size_t choice, const std::string& name);
void add_choice(Project& project, FieldHome home, Id field);
/// Values of an enum that hold it are dropped. Others give way to the default for as long as it is missing.
void remove_choice(Project& project, FieldHome home, Id field, std::size_t choice);

/// Gives a field an enum, which is made from its own choices if the project has none of that id. With no id, the enum's
/// values become its own again. An enum that no field has is removed.
void set_enumeration(Project& project, FieldHome home, Id field, Id enumeration);
void rename_enumeration(Project& project, Id enumeration, const std::string& name);

/// Makes it a field of that structure, which is added if the project has none of that id. A structure that no field has
/// stays until it has no members either.
void set_structure(Project& project, FieldHome home, Id field, Id structure);
void rename_structure(Project& project, Id structure, const std::string& name);

} // namespace ledge::editor
