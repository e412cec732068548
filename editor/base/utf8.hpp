// Turns UTF-8 into characters, and back.
#pragma once

#include <string>
#include <string_view>

namespace ledge::editor {

struct DecodedText {
    std::u32string characters;
    std::size_t byte_count = 0; ///< How many bytes they took.
};

/// Stops at the first byte that does not begin a whole character.
DecodedText decode_utf8(std::string_view bytes);

std::string to_utf8(std::u32string_view characters);
std::string to_utf8(char32_t character);

} // namespace ledge::editor
