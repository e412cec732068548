// Refuses a level that cannot be played, drawn or exported whole.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// Throws the Error of an unreadable tileset if the level has tiles that the project does not know. Without them, a
/// run, a picture or an export would be wrong and yet look like a success. It also throws past the limit on masks.
void require_whole_level(const Project& project, Id level);

inline constexpr std::int64_t most_mask_pixels = 1 << 28;

/// Throws Error if the level's slopes, pixel shapes and acting figures cover more than that, as a few lines of a file
/// can ask for gigabytes. It bakes none of them.
void require_bakeable_masks(const Project& project, const Level& level);

} // namespace ledge::editor
