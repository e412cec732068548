// Guesses how a sprite sheet is cut into tiles, from its pixels alone.
#pragma once

#include "model/tileset.hpp"

namespace ledge::editor {

/// Always gives a slicing with at least one whole tile in the image, unless the image is empty.
Slicing guess_slicing(const Image& sheet);

/// For diamonds and hexagons, whose art may be taller than their cells: the smallest tiles that cut through no picture.
Slicing guess_standing_slicing(const Image& sheet);

} // namespace ledge::editor
