// Bounds the collision shapes that one level needs pixel by pixel, as a few lines of a file can ask for gigabytes.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

inline constexpr std::int64_t most_mask_pixels = 1 << 28;

/// Throws Error if the level's slopes, pixel shapes and acting figures cover more than that. It bakes none of them.
void require_bakeable_masks(const Project& project, const Level& level);

} // namespace ledge::editor
