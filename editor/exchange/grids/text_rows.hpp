// Cuts a text level into rows of characters, the way that it looks in a text editor.
#pragma once

#include "exchange/grids/legend.hpp"

namespace ledge::editor {

struct TextRows {
    std::vector<std::u32string> rows; ///< At least one. A row may be shorter than the level.
    int width = 0;
    int first_line = 1; ///< Of the file, for the top row.
};

/// Blank lines above and below the level are dropped. Throws Error if the text is no level, or too large for one.
TextRows split_text_rows(std::string_view text, const std::filesystem::path& file, const Symbols& symbols);

} // namespace ledge::editor
