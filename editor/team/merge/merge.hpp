// Three-way merges, as docs/teams.md describes them. What the sides disagree on is recorded in the result as conflicts.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

struct MergedProject {
    Project project;
    std::size_t conflicts = 0; ///< Those that this merge added.
};

/// Any thread may call it. An image is loaded only if neither side holds the same Lazy as `base`. The levels that a
/// side changed are loaded if the other changed one too, or deleted something. The rest are loaded only for a conflict.
MergedProject merge_projects(const Project& base, const Project& ours, const Project& theirs);

} // namespace ledge::editor
