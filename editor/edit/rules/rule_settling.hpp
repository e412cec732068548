// Derives the layers that follow rules again after an edit of any kind. Document does this, after terrain.
#pragma once

#include "edit/terrain/terrain_rules.hpp"

namespace ledge::editor {

/// `project` is `before` with an edit. A derived entity that it changed becomes the designer's, and where one is gone,
/// the rules give none again.
void keep_edited_entities(Project& project, const Project& before);

/// The cost follows the cells that changed, unless the rules did. A level that `before` lacks is taken as it is, if it
/// has anything derived. Throws Error, naming the layers, if the edit made rules feed themselves.
void settle_rules(Project& project, const TerrainRules& terrains, const Project& before);

/// Derives all of each rule layer in those levels, and returns how many layers that is.
std::size_t derive_afresh(Project& project, const TerrainRules& terrains, const std::vector<Id>& levels);

} // namespace ledge::editor
