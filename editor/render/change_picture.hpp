// One picture of the levels that differ between two versions of a project.
#pragma once

#include "team/diff/diff.hpp"

namespace ledge::editor {

/// Shows each level before and after, with the changes marked. Of a large level it shows the part that changed.
Image render_changes(const Project& before, const Project& after, const std::vector<diff::ChangedLevel>& levels);

} // namespace ledge::editor
