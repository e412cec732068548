// Draws placeholder tiles at any size: the Blocks, and tiles that show a character.
#pragma once

#include "edit/templates/blocks.hpp"

namespace ledge::editor {

/// Where a block lies in the sheet.
Rect block_rect(Block block, Size tile);

Image draw_block_sheet(Size tile, const GridShape& grid = {});

/// A translucent tile in a colour of the character's own. Beyond ASCII it shows a pattern in place of a glyph.
Image draw_character_tile(char32_t character, Size tile);

} // namespace ledge::editor
