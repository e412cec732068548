// The checks on the entities of a readable level. Each appends what it finds.
#pragma once

#include "play/problems.hpp"

namespace ledge::editor {

/// A start inside a wall, paths through solids, and a level that cannot be compiled.
void check_entity_places(const Project& project, Id level, LevelCompiler& compiler, std::vector<Problem>& problems);

/// Types, doors and references that name nothing.
void check_entity_links(const Project& project, Id level, std::vector<Problem>& problems);

} // namespace ledge::editor
