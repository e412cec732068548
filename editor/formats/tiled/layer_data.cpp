#include "formats/tiled/layer_data.hpp"

#include "model/limits.hpp"

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <array>
#include <charconv>
#include <climits>

namespace ledge::editor::tiled_import {
namespace {

bool is_blank(char character) {
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

std::vector<Gid> decode_numbers(const Element& layer, const std::string& text, std::size_t count) {
    std::vector<Gid> gids;
    gids.reserve(std::min(count, text.size()));
    const char* const end = text.data() + text.size();
    const char* place = std::find_if_not(text.data(), end, is_blank);
    while (place != end && gids.size() <= count) {
        // Some programs write the flips as a sign.
        std::int64_t value = 0;
        const auto [after, failure] = std::from_chars(place, end, value);
        if (failure != std::errc() || value < INT32_MIN || value > UINT32_MAX) {
            layer.fail(fmt::format("cell {} is not a tile's number", gids.size() + 1));
        }
        gids.push_back(static_cast<Gid>(value));
        place = std::find_if_not(after, end, is_blank);
        if (place != end && *place == ',') {
            place = std::find_if_not(place + 1, end, is_blank);
        }
    }
    return gids;
}

/// The number of bytes written, or nothing if the data is damaged or does not fit.
std::optional<std::size_t> inflate_into(std::string& packed, std::string& bytes) {
    constexpr int either_header = 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool finished =
        inflateInit2(&stream, MAX_WBITS + either_header) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return finished ? std::optional<std::size_t>(stream.total_out) : std::nullopt;
}

std::string unpack_cells(const Element& layer, std::string packed, std::size_t count) {
    const std::string_view compression = layer.keyword("compression", "none zlib gzip zstd");
    if (compression == "none") {
        return packed;
    }
    std::string bytes(count * sizeof(Gid), '\0');
    std::optional<std::size_t> size;
    if (compression != "zstd") {
        size = inflate_into(packed, bytes);
    } else if (const std::size_t result = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
               ZSTD_isError(result) == 0) {
        size = result;
    }
    if (!size) {
        layer.fail(fmt::format("its {} data is damaged, or holds more than its {} cells", compression, count));
    }
    bytes.resize(*size);
    return bytes;
}

std::vector<Gid> little_endian_gids(std::string_view bytes) {
    std::vector<Gid> gids(bytes.size() / sizeof(Gid));
    for (std::size_t index = 0; index < gids.size() * sizeof(Gid); ++index) {
        gids[index / sizeof(Gid)] |= Gid{static_cast<unsigned char>(bytes[index])} << (index % sizeof(Gid) * CHAR_BIT);
    }
    return gids;
}

} // namespace

std::string decode_base64(const Element& element) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr int bits_per_digit = 6;
    std::string bytes;
    unsigned bits = 0;
    int bit_count = 0;
    for (const char character : element.text("data")) {
        if (is_blank(character) || character == '=') {
            continue;
        }
        const std::size_t digit = digits.find(character);
        if (digit == std::string_view::npos) {
            element.fail("its data is not base64");
        }
        bits = bits << bits_per_digit | static_cast<unsigned>(digit);
        bit_count += bits_per_digit;
        if (bit_count >= CHAR_BIT) {
            bit_count -= CHAR_BIT;
            bytes.push_back(static_cast<char>(bits >> bit_count));
        }
    }
    return bytes;
}

std::vector<CellBlock> blocks_of(const Element& layer, Size map_size) {
    std::vector<const Element*> sources = layer.all("chunk");
    sources.push_back(&layer);
    std::vector<CellBlock> blocks;
    for (const Element* source : sources) {
        const std::string& data = source->text("data");
        if (!std::all_of(data.begin(), data.end(), is_blank)) {
            blocks.push_back({source,
                              {static_cast<int>(source->number("x")), static_cast<int>(source->number("y")),
                               static_cast<int>(source->integer("width", 1, limits::level_side, map_size.width)),
                               static_cast<int>(source->integer("height", 1, limits::level_side, map_size.height))}});
        }
    }
    return blocks;
}

std::vector<Gid> decode_block(const Element& layer, const CellBlock& block) {
    const std::size_t count = static_cast<std::size_t>(block.area.width) * block.area.height;
    const std::string_view encoding = layer.keyword("encoding", "csv base64");
    std::vector<Gid> gids = encoding == "base64"
                                ? little_endian_gids(unpack_cells(layer, decode_base64(*block.source), count))
                                : decode_numbers(layer, block.source->text("data"), count);
    if (gids.size() != count) {
        layer.fail(fmt::format("it is {} x {} cells, but its data holds {}", block.area.width, block.area.height,
                               gids.size() > count ? "more" : std::to_string(gids.size())));
    }
    return gids;
}

} // namespace ledge::editor::tiled_import
