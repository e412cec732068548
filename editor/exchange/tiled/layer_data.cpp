// Decodes the cells of a tile layer, in any of Tiled's encodings and compressions.
#include "base/limits.hpp"
#include "exchange/tiled/parts.hpp"

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <bit>
#include <climits>

namespace ledge::editor::tiled_import {
namespace {

constexpr auto is_blank = [](char character) {
    return character <= ' ' && (character == ' ' || character == '\n' || character == '\r' || character == '\t');
};

const char* after_blanks(const char* place, const char* end) {
    while (place != end && is_blank(*place)) {
        ++place;
    }
    return place;
}

/// Fills as much of its argument as it can with the next cells, and returns how many those are.
using GidSource = std::function<std::size_t(std::span<Gid>)>;

/// Returns the place after the number, or null if there is none that fits. The text must end with a zero byte.
inline const char* read_gid(const char* place, Gid& gid) {
    // Some programs write the flips as a sign.
    const bool is_negative = *place == '-';
    const char* const first = place + (is_negative ? 1 : 0);
    std::int64_t value = 0;
    for (place = first; *place >= '0' && *place <= '9' && value <= UINT32_MAX; ++place) {
        value = value * 10 + (*place - '0');
    }
    gid = static_cast<Gid>(is_negative ? -value : value);
    return place == first || (is_negative ? -value < INT32_MIN : value > UINT32_MAX) ? nullptr : place;
}

GidSource listed_gids(const Element& layer, const std::string& text) {
    const char* const end = text.data() + text.size();
    return [&layer, end, next = after_blanks(text.data(), end), done = std::size_t{0}](std::span<Gid> gids) mutable {
        const char* place = next;
        std::size_t count = 0;
        for (; place != end && count < gids.size(); ++count) {
            place = read_gid(place, gids[count]);
            if (place == nullptr) {
                layer.fail(fmt::format("cell {} is not a tile's number", done + count + 1));
            }
            place = *place == ',' ? place : after_blanks(place, end);
            if (*place == ',') {
                place = after_blanks(place + 1, end);
            }
        }
        next = place;
        done += count;
        return count;
    };
}

/// The bytes of base64 data, inflated as they are asked for.
class PackedGids {
public:
    PackedGids(const Element& layer, std::string packed)
        : layer_(layer), compression_(layer.keyword("compression", "none zlib gzip zstd")), packed_(std::move(packed)) {
        constexpr int either_header = 32;
        if (compression_ == "zstd") {
            zstd_ = ZSTD_createDStream();
        }
        if (compression_ == "zstd"
                ? zstd_ == nullptr
                : compression_ != "none" && inflateInit2(&zlib_, MAX_WBITS + either_header) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    PackedGids(const PackedGids&) = delete;
    PackedGids& operator=(const PackedGids&) = delete;
    ~PackedGids() {
        inflateEnd(&zlib_);
        ZSTD_freeDStream(zstd_);
    }

    std::size_t operator()(std::span<Gid> gids) {
        static_assert(std::endian::native == std::endian::little, "Tiled writes the lowest byte first.");
        const std::span<char> bytes(reinterpret_cast<char*>(gids.data()), gids.size_bytes());
        std::size_t filled = 0;
        while (filled < bytes.size() && !finished_) {
            filled += unpack_into(bytes.subspan(filled));
        }
        if (filled % sizeof(Gid) != 0) {
            layer_.fail("its data ends in the middle of a cell");
        }
        return filled / sizeof(Gid);
    }

private:
    std::size_t unpack_into(std::span<char> bytes) {
        if (compression_ != "none") {
            return compression_ == "zstd" ? unpack_zstd(bytes) : unpack_zlib(bytes);
        }
        const std::size_t count = packed_.copy(bytes.data(), bytes.size(), used_);
        used_ += count;
        finished_ = used_ == packed_.size();
        return count;
    }

    std::size_t unpack_zlib(std::span<char> bytes) {
        zlib_.next_in = reinterpret_cast<Bytef*>(packed_.data()) + zlib_.total_in;
        zlib_.avail_in = static_cast<uInt>(packed_.size() - zlib_.total_in);
        zlib_.next_out = reinterpret_cast<Bytef*>(bytes.data());
        zlib_.avail_out = static_cast<uInt>(bytes.size());
        const int result = inflate(&zlib_, Z_NO_FLUSH);
        finished_ = result == Z_STREAM_END;
        require_intact(finished_ || result == Z_OK);
        return bytes.size() - zlib_.avail_out;
    }

    std::size_t unpack_zstd(std::span<char> bytes) {
        ZSTD_inBuffer input{packed_.data(), packed_.size(), used_};
        ZSTD_outBuffer output{bytes.data(), bytes.size(), 0};
        const std::size_t wanted = ZSTD_decompressStream(zstd_, &output, &input);
        finished_ = wanted == 0 && input.pos == input.size;
        require_intact(ZSTD_isError(wanted) == 0 && (finished_ || output.pos > 0 || input.pos > used_));
        used_ = input.pos;
        return output.pos;
    }

    void require_intact(bool is_intact) const {
        if (!is_intact) {
            layer_.fail(fmt::format("its {} data is damaged or cut short", compression_));
        }
    }

    const Element& layer_;
    std::string_view compression_;
    std::string packed_;
    std::size_t used_ = 0;
    bool finished_ = false;
    z_stream zlib_{};
    ZSTD_DStream* zstd_ = nullptr;
};

} // namespace

std::string decode_base64(const Element& element) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr int bits_per_digit = 6;
    std::array<std::size_t, UCHAR_MAX + 1> values{};
    for (std::size_t byte = 0; byte < values.size(); ++byte) {
        values[byte] = digits.find(static_cast<char>(byte));
    }
    std::string bytes;
    unsigned bits = 0;
    int bit_count = 0;
    for (const char character : element.text("data")) {
        if (is_blank(character) || character == '=') {
            continue;
        }
        const std::size_t digit = values[static_cast<unsigned char>(character)];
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

void decode_rows(const Element& layer, const CellBlock& block,
                 const std::function<void(CellPoint, std::span<const Gid>)>& visit) {
    std::optional<PackedGids> packed;
    const GidSource read = layer.keyword("encoding", "csv base64") == "base64"
                               ? GidSource(std::ref(packed.emplace(layer, decode_base64(*block.source))))
                               : listed_gids(layer, block.source->text("data"));
    const CellRect area = block.area;
    const auto refuse = [&](const std::string& held) {
        layer.fail(fmt::format("it is {} x {} cells, but its data holds {}", area.width, area.height, held));
    };
    std::vector<Gid> row(area.width);
    for (int y = 0; y < area.height; ++y) {
        if (const std::size_t count = read(row); count < row.size()) {
            refuse(std::to_string(y * row.size() + count));
        }
        visit({area.x, area.y + y}, row);
    }
    if (read(std::span(row).first(1)) > 0) {
        refuse(fmt::format("more than its {} cells", area.height * row.size()));
    }
}

} // namespace ledge::editor::tiled_import
