// Declaring and renaming a project's variables. Failures throw Error.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// It is one line, with no space at its ends and no sign of a comparison, so that a condition reads plainly.
bool is_variable_name(std::string_view name);
void check_variable_name(std::string_view name);

void require_undeclared(const Project& project, const std::string& name);

/// `wanted` or, if that is declared, the same with a number.
std::string free_variable_name(const Project& project, std::string_view wanted);

/// Returns the id of the variable of that name, which is left as it is if it was declared already.
Id declare_variable(Project& project, const Variable& variable);

/// Every use follows, in types, levels, stamps and saved runs. It refuses a name that is declared or in use, and a
/// project with a file that cannot be read, since the uses in that would be left behind.
void rename_variable(Project& project, Id variable, const std::string& name);

/// Returns whether it named that variable.
bool replace_variable(Logic& logic, const std::string& from, const std::string& to);

/// Conditions or reactions that are the same as the type's go back to following it.
void set_own_logic(Entity& entity, const EntityType& type, const Logic& logic);

} // namespace ledge::editor
