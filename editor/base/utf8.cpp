#include "base/utf8.hpp"

#include <locale>

namespace ledge::editor {
namespace {

const auto& utf8_codec() {
    return std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
}

} // namespace

DecodedText decode_utf8(std::string_view bytes) {
    const auto* const first = reinterpret_cast<const char8_t*>(bytes.data());
    const char8_t* stop = first;
    std::u32string text(bytes.size(), U'\0');
    char32_t* end = text.data();
    std::mbstate_t state{};
    utf8_codec().in(state, first, first + bytes.size(), stop, text.data(), text.data() + text.size(), end);
    text.resize(end - text.data());
    return {std::move(text), static_cast<std::size_t>(stop - first)};
}

std::string to_utf8(std::u32string_view characters) {
    const char32_t* const first = characters.data();
    const char32_t* stop = first;
    std::u8string bytes(characters.size() * utf8_codec().max_length(), u8'\0');
    char8_t* end = bytes.data();
    std::mbstate_t state{};
    utf8_codec().out(state, first, first + characters.size(), stop, bytes.data(), bytes.data() + bytes.size(), end);
    return {bytes.data(), end};
}

std::string to_utf8(char32_t character) {
    return to_utf8({&character, 1});
}

} // namespace ledge::editor
