// Refuses a level that cannot be played, drawn or exported whole.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// Throws the Error of an unreadable tileset if the level has tiles that the project does not know. Without them, a
/// run, a picture or an export would be wrong and yet look like a success. It also throws past the limit on masks.
void require_whole_level(const Project& project, Id level);

} // namespace ledge::editor
