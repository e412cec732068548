// Changes all of a project's logic, wherever it is held.
#pragma once

#include "model/project.hpp"

#include <functional>

namespace ledge::editor {

/// The level, stamp or tileset that it is in, if any, and its own id.
using LogicOwner = std::pair<Id, Id>;
using LogicChange = std::function<Logic(LogicOwner, const Logic&)>;

/// Of tile types, entity types, and entities in levels and stamps. The variables that a saved run starts with count as
/// conditions. It loads every level, passes over one that is unreadable, and copies only what it changes.
void change_all_logic(Project& project, const LogicChange& change);

/// From variables' old names to their new ones.
using Renames = std::map<std::string, std::string>;

Logic with_renames(Logic logic, const Renames& renames);

} // namespace ledge::editor
