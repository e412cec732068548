// Finds the sprites of a sheet that has no grid, by the transparency around them.
#pragma once

#include "model/image.hpp"

namespace ledge::editor {

/// The bounds of each group of touching pixels, in reading order. Groups whose bounds overlap count as one sprite.
std::vector<Rect> find_sprites(const Image& sheet, std::optional<Color> color_key);

} // namespace ledge::editor
