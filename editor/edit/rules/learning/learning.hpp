// Makes rules from a piece of a layer that was dressed by hand. Failures throw Error.
#pragma once

#include "edit/terrain/terrain_rules.hpp"

namespace ledge::editor {

/// Whether the layer follows a set with a group that was learned.
bool follows_learned_rules(const Project& project, const Layer& layer);

struct Learned {
    std::size_t rules = 0;
    std::size_t cells = 0;
};

/// The first time, the layer follows a new set, learned from the selected cells. After that the learned group is made
/// again, from those and from all that is painted or erased by hand on the layers that follow the set. The examples
/// stay as they are.
Learned learn_rules(Project& project, const TerrainRules& terrains, Id level, Id layer, const CellSet& selected);

} // namespace ledge::editor
