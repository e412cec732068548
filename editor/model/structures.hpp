// The values of structures, with the members that they leave to their defaults.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// Empty if the project has no such structure.
std::span<const FieldDefinition> members_of(const Project& project, Id structure);

/// Each Compound, however deep, gets all the members of its structure, in order and with their names.
std::vector<Property> with_all_members(const Project& project, std::vector<Property> values);

/// Why the structures cannot be used, if one contains itself or they nest too deeply.
std::optional<std::string> nesting_fault(const IdList<Structure>& structures);

} // namespace ledge::editor
