// Finds a character among the fonts that are installed.
#pragma once

#include <compare>
#include <optional>
#include <string>

namespace ledge::editor {

struct SystemFont {
    std::string file;
    int index = 0; ///< Its place among the fonts of that file.

    auto operator<=>(const SystemFont&) const = default;
};

/// The one that the user's language and settings prefer, of those with plain TrueType or CFF outlines in an unpacked
/// file.
std::optional<SystemFont> system_font_with(char32_t character);

} // namespace ledge::editor
