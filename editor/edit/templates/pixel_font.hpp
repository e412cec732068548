// A font of three by five pixels, for placeholder tiles.
#pragma once

#include "base/geometry.hpp"

namespace ledge::editor {

inline constexpr Size glyph_size{3, 5};

/// False outside the glyph. A character that the font lacks gets a symmetric pattern of its own.
bool glyph_has_pixel(char32_t character, Point pixel);

} // namespace ledge::editor
