#include "storage/text.hpp"

#include "platform/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <locale>

namespace ledge::editor {
namespace {

std::ptrdiff_t line_of_byte(std::string_view bytes, std::size_t offset) {
    const std::string_view before = bytes.substr(0, offset);
    return std::count(before.begin(), before.end(), '\n') + 1;
}

} // namespace

std::u32string decode_text(std::string_view bytes, const std::filesystem::path& file) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    bytes.remove_prefix(bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    const auto* const first = reinterpret_cast<const char8_t*>(bytes.data());
    const char8_t* next_byte = first;
    std::u32string text(bytes.size(), U'\0');
    char32_t* next_character = text.data();
    std::mbstate_t state{};
    std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic())
        .in(state, first, first + bytes.size(), next_byte, text.data(), text.data() + text.size(), next_character);
    const std::size_t good_bytes = std::min<std::size_t>(next_byte - first, bytes.find('\0'));
    if (good_bytes < bytes.size()) {
        throw file_error(file, fmt::format("line {}: this is not UTF-8 text; save the file with the encoding UTF-8",
                                           line_of_byte(bytes, good_bytes)));
    }
    text.resize(next_character - text.data());
    return text;
}

std::string to_utf8(char32_t character) {
    return path_text(std::u32string(1, character));
}

void refuse_conflict_markers(std::string_view bytes, const std::filesystem::path& file) {
    constexpr std::string_view opening = "<<<<<<< ";
    const std::size_t found = bytes.starts_with(opening) ? 0 : bytes.find("\n" + std::string(opening));
    if (found != std::string_view::npos && bytes.find("\n=======", found) != std::string_view::npos) {
        throw file_error(file, fmt::format("line {}: has git conflict markers; finish the merge first: keep one side "
                                           "of each conflict, or a whole side with `git checkout --ours` or `--theirs`",
                                           line_of_byte(bytes, found + 1)));
    }
}

} // namespace ledge::editor
