#include "base/utf8.hpp"

#include <utf8proc.h>

#include <array>

namespace ledge::editor {

DecodedText decode_utf8(std::string_view bytes) {
    DecodedText text;
    while (text.byte_count < bytes.size()) {
        const std::string_view rest = bytes.substr(text.byte_count);
        utf8proc_int32_t character = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &character);
        if (length <= 0) {
            break;
        }
        text.characters += static_cast<char32_t>(character);
        text.byte_count += length;
    }
    return text;
}

std::string to_utf8(char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.data(), bytes.data() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data())};
}

std::string to_utf8(std::u32string_view characters) {
    std::string bytes;
    for (const char32_t character : characters) {
        bytes += to_utf8(character);
    }
    return bytes;
}

} // namespace ledge::editor
