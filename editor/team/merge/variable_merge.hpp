// Logic names a variable by its name, in any file, so one side's new uses must follow the other's renames.
#pragma once

#include "model/project.hpp"
#include "team/merge/sides.hpp"

namespace ledge::editor::merging {

/// Makes all uses in the project name its variables as `names` does, by their ids. The declarations stay as they are.
/// It loads every level if a name differs.
void rename_variable_uses(Project& project, const IdList<NamedVariable>& names);

/// The same for files that were merged one by one. Each thing's logic goes by the names of the side that it came from.
void follow_renamed_variables(Project& merged, const Sides<const Project*>& sides);

/// Puts back each variable that one side deleted while the other began to use it, with a conflict. Returns how many.
std::size_t restore_needed_variables(Project& merged, const Sides<const Project*>& sides);

} // namespace ledge::editor::merging
