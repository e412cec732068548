// What each character of a text level stands for. Failures throw Error.
#pragma once

#include "model/project.hpp"

#include <filesystem>

namespace ledge::editor {

/// The user's own entries, which override the defaults.
struct Legend {
    std::filesystem::path file;               ///< For messages.
    std::map<char32_t, std::string> meanings; ///< Such as "solid", or the name of a tile type.
};

Legend read_legend(const std::filesystem::path& file);

/// With neither, the cell is empty.
struct Symbol {
    Id tile;
    bool is_player = false;

    bool operator==(const Symbol&) const = default;
};

using Symbols = std::map<char32_t, Symbol>;

/// The defaults, with the legend over them.
Symbols resolve_legend(const Legend& legend, const Project& project);

/// Whether a character takes no room in a text editor, as the mark that makes an emoji colourful does.
bool is_invisible(char32_t character);

} // namespace ledge::editor
