#include "storage/image_checks.hpp"

#include "base/lists.hpp"

#include <algorithm>
#include <array>
#include <climits>

namespace ledge::editor {
namespace {

struct SignedFormat {
    std::string_view signature;
    int most_pixels_per_byte = 0;
};

constexpr std::array signed_formats{SignedFormat{"\x89PNG", 8 * 1032},
                                    SignedFormat{"GIF8", 4096},
                                    SignedFormat{"\xff", 1024},
                                    SignedFormat{"BM", 8},
                                    SignedFormat{"8BPS", 64},
                                    SignedFormat{"\x53\x80\xf6\x34", 4096},
                                    SignedFormat{"#?R", 16},
                                    SignedFormat{"P5", 1},
                                    SignedFormat{"P6", 1}};
constexpr int longest_tga_run = 128;

const SignedFormat* signed_format_of(std::string_view bytes) {
    // The second byte of a TGA says whether it has a palette, and no signature has a 0 or a 1 there.
    if (bytes.size() > 1 && static_cast<unsigned char>(bytes[1]) <= 1) {
        return nullptr;
    }
    return first_where(signed_formats, [&](const SignedFormat& one) { return bytes.starts_with(one.signature); });
}

/// Past the end of the file if it is cut short.
std::size_t end_of_tga_pixels(std::string_view bytes) {
    enum Place : std::uint8_t {
        label = 0,
        mapped = 1,
        type = 2,
        colors = 5,
        color_bits = 7,
        width = 12,
        height = 14,
        pixel_bits = 16,
        header_end = 18
    };
    constexpr std::size_t run_length_type = 8;
    constexpr std::size_t bits_in_byte = 8;
    const auto byte = [&](std::size_t place) -> std::size_t {
        return place < bytes.size() ? static_cast<unsigned char>(bytes[place]) : 0;
    };
    const auto word = [&](std::size_t place) { return byte(place) | byte(place + 1) << bits_in_byte; };
    const auto whole_bytes = [&](std::size_t place) { return (byte(place) + bits_in_byte - 1) / bits_in_byte; };
    std::size_t end = header_end + byte(label) + byte(mapped) * word(colors) * whole_bytes(color_bits);
    const std::size_t pixels = word(width) * word(height);
    if (byte(type) < run_length_type) {
        return end + pixels * whole_bytes(pixel_bits);
    }
    for (std::size_t done = 0; done < pixels && end <= bytes.size();) {
        const std::size_t count = byte(end) % longest_tga_run + 1;
        end += 1 + (byte(end) >= longest_tga_run ? 1 : count) * whole_bytes(pixel_bits);
        done += count;
    }
    return end;
}

/// `tables` runs to the end of the file, as the last table is read whole whatever the segment's length says.
bool has_overfull_table(std::string_view tables, std::size_t length) {
    constexpr std::size_t code_lengths = 16;
    constexpr std::size_t most_codes = 256;
    for (std::size_t place = 0; place < std::min(length, tables.size());) {
        std::size_t codes = 0;
        for (const unsigned char count : tables.substr(place + 1, code_lengths)) {
            codes += count;
        }
        if (codes > most_codes) {
            return true;
        }
        place += 1 + code_lengths + codes;
    }
    return false;
}

} // namespace

bool overfills_jpeg_tables(std::string_view bytes) {
    enum Marker : std::uint8_t { tables = 0xc4, first_restart = 0xd0, start = 0xd8, end = 0xd9, fill = 0xff };
    constexpr std::size_t heading = 4;
    const auto byte = [&](std::size_t place) -> std::size_t { return static_cast<unsigned char>(bytes[place]); };
    if (!bytes.starts_with('\xff') || signed_format_of(bytes) == nullptr) {
        return false;
    }
    for (std::size_t place = 0; place < bytes.size() && place + heading < bytes.size() && byte(place + 1) != end;) {
        const std::size_t marker = byte(place + 1);
        const bool has_length = marker != 0 && marker != fill && (marker < first_restart || marker > start);
        const std::size_t length = has_length ? byte(place + 2) << CHAR_BIT | byte(place + 3) : 0;
        if (marker == tables && length > 2 && has_overfull_table(bytes.substr(place + heading), length - 2)) {
            return true;
        }
        place = bytes.find('\xff', place + (has_length ? 2 + length : 1));
    }
    return false;
}

bool is_surely_an_image(std::string_view bytes) {
    using namespace std::string_view_literals;
    return signed_format_of(bytes) != nullptr || bytes.ends_with("TRUEVISION-XFILE.\0"sv) ||
           bytes.find_first_not_of("\0\x1a"sv, end_of_tga_pixels(bytes)) == std::string_view::npos;
}

std::int64_t most_pixels_in(std::string_view bytes) {
    // A GIF's first frame need not cover its canvas.
    constexpr std::int64_t in_any_file = 1 << 20;
    const SignedFormat* const format = signed_format_of(bytes);
    return in_any_file + std::ssize(bytes) * (format != nullptr ? format->most_pixels_per_byte : longest_tga_run);
}

} // namespace ledge::editor
