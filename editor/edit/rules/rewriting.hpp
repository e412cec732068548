// Applies a set that has targets: group by group, each rule writing over what is there, as Tiled's rules do.
#pragma once

#include "edit/terrain/terrain_rules.hpp"

namespace ledge::editor {

/// Where a pattern overlaps `area`, which is in the level's tiles. Layers are found by their names, and a target that
/// is missing is added.
void rewrite_level(Project& project, const TerrainRules& terrains, Id level, const RuleSet& set, const CellSet& area);

} // namespace ledge::editor
