#include "base/file_names.hpp"

#include "base/utf8.hpp"
#include "base/wording.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace ledge::editor {
namespace {

/// Bytes. File systems allow 255, and Windows little more for a whole path.
constexpr std::size_t longest_file_name = 100;
constexpr std::size_t longest_slug = 40;

/// Equal for names that differ only in letter case, in any alphabet.
std::string comparable_name(std::string_view name) {
    DecodedText text = decode_utf8(name);
    for (char32_t& character : text.characters) {
        character = static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
    }
    // Bytes that are not UTF-8 stop the conversion, and are compared as they are.
    return to_utf8(text.characters).append(name.substr(text.byte_count));
}

/// Windows takes these for devices, whatever extension follows.
bool is_device_name(std::string_view name) {
    std::string stem = lower_text(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    constexpr std::array<std::string_view, 6> devices{"con", "prn", "aux", "nul", "conin$", "conout$"};
    constexpr std::array<std::string_view, 13> ports{"0", "1", "2", "3",      "4",      "5",     "6",
                                                     "7", "8", "9", "\u00b9", "\u00b2", "\u00b3"};
    if (stem.starts_with("com") || stem.starts_with("lpt")) {
        return std::find(ports.begin(), ports.end(), stem.substr(3)) != ports.end();
    }
    return std::find(devices.begin(), devices.end(), stem) != devices.end();
}

/// Never cuts a UTF-8 character in two.
std::string_view first_bytes(std::string_view text, std::size_t most) {
    return text.size() <= most ? text : text.substr(0, decode_utf8(text.substr(0, most)).byte_count);
}

} // namespace

std::string safe_file_name(std::string_view name) {
    constexpr std::string_view forbidden = "<>:\"/\\|?*\x7f";
    std::string result(first_bytes(name, longest_file_name));
    for (char& byte : result) {
        if (static_cast<unsigned char>(byte) < ' ' || forbidden.find(byte) != std::string_view::npos) {
            byte = '_';
        }
    }
    if (result.empty() || is_device_name(result)) {
        result.insert(0, 1, '_');
    }
    for (char* const end : {&result.front(), &result.back()}) {
        if (*end == '.' || *end == ' ') {
            *end = '_';
        }
    }
    return result;
}

std::string slug_of(std::string_view name) {
    std::string slug;
    for (const char byte : lower_text(name.substr(0, longest_slug))) {
        if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
            slug += byte;
        } else if (!slug.empty() && slug.back() != '-') {
            slug += '-';
        }
    }
    slug.erase(slug.find_last_not_of('-') + 1);
    return slug;
}

void FileNames::reserve(std::string_view file_name) {
    taken_.insert(comparable_name(file_name));
}

std::string FileNames::claim(std::string_view name, std::string_view extension) {
    const std::string stem = safe_file_name(name);
    std::string file_name = stem + std::string(extension);
    for (int number = 2; !taken_.insert(comparable_name(file_name)).second; ++number) {
        file_name = fmt::format("{}-{}{}", stem, number, extension);
    }
    return file_name;
}

} // namespace ledge::editor
