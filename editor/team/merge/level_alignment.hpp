// Brings the three versions of a level to one size and position, so that the same cell means the same place in each.
#pragma once

#include "model/project.hpp"
#include "team/merge/sides.hpp"

namespace ledge::editor::merging {

/// Repeats on each version what a side did to the level's shape. Returns whether there was anything to repeat. Throws
/// Error, with a sentence for the designer, if that would lose or misplace a side's work.
bool align_levels(Sides<Level>& sides, const Project& definitions);

} // namespace ledge::editor::merging
