#include "runtime/save_bytes.hpp"

#include "io/text.hpp"
#include "world/arithmetic.hpp"

namespace ledge::detail {
namespace {

constexpr std::string_view save_heading = "ledge-save";
constexpr std::uint64_t save_version = 1;
constexpr unsigned bits_per_byte = 7;
constexpr unsigned more_follows = 1U << bits_per_byte;

} // namespace

std::string save_checksum(std::string_view bytes) {
    std::uint64_t sum = 0;
    for (const char byte : bytes) {
        sum = mixed(sum, static_cast<unsigned char>(byte));
    }
    return hexadecimal(sum);
}

void refuse_save(std::string_view cause) {
    throw InputError("the save cannot be restored: " + std::string(cause));
}

SaveWriter::SaveWriter() : bytes_(save_heading) {
    bits(save_version);
}

void SaveWriter::bits(std::uint64_t value) {
    for (; value >= more_follows; value >>= bits_per_byte) {
        bytes_ += static_cast<char>(value | more_follows);
    }
    bytes_ += static_cast<char>(value);
}

void SaveWriter::number(std::int64_t value, std::int64_t least, std::int64_t most) {
    value = std::clamp(value, least, most);
    // The sign is the lowest bit, so that small numbers of either sign are short.
    bits(static_cast<std::uint64_t>(value) << 1U ^ (value < 0 ? UINT64_MAX : 0));
}

void SaveWriter::text(const std::string& value) {
    count(value.size());
    bytes_ += value;
}

std::size_t SaveWriter::count(std::size_t items) {
    bits(items);
    return items;
}

std::string SaveWriter::finish() && {
    bytes_ += save_checksum(bytes_);
    return std::move(bytes_);
}

SaveReader::SaveReader(std::string_view bytes) {
    if (!bytes.starts_with(save_heading)) {
        refuse_save("it is not a save of a Ledge game");
    }
    rest_ = bytes.substr(save_heading.size());
    std::uint64_t version = 0;
    bits(version);
    if (version != save_version) {
        refuse_save("it is in format " + std::to_string(version) + ", and this library reads format " +
                    std::to_string(save_version));
    }
    const std::size_t length = save_checksum({}).size();
    if (rest_.size() < length || !bytes.ends_with(save_checksum(bytes.substr(0, bytes.size() - length)))) {
        refuse_save("it is damaged or cut short");
    }
    rest_.remove_suffix(length);
}

void SaveReader::bits(std::uint64_t& value) {
    constexpr unsigned width = 64;
    value = 0;
    for (unsigned shift = 0; shift < width && !rest_.empty(); shift += bits_per_byte) {
        const std::uint64_t byte = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        value |= (byte & (more_follows - 1)) << shift;
        if (byte < more_follows) {
            return;
        }
    }
    refuse_save("it is damaged or cut short");
}

void SaveReader::number(std::int64_t& value, std::int64_t least, std::int64_t most) {
    std::uint64_t stored = 0;
    bits(stored);
    value = static_cast<std::int64_t>(stored >> 1U ^ ((stored & 1U) != 0 ? UINT64_MAX : 0));
    if (value < least || value > most) {
        refuse_save("it holds the number " + std::to_string(value) + " where that cannot be");
    }
}

void SaveReader::text(std::string& value) {
    const std::size_t size = count(0);
    value = rest_.substr(0, size);
    rest_.remove_prefix(size);
}

std::size_t SaveReader::count(std::size_t /*items*/) {
    std::uint64_t items = 0;
    bits(items);
    // Each takes at least a byte.
    if (items > rest_.size()) {
        refuse_save("it is damaged or cut short");
    }
    return static_cast<std::size_t>(items);
}

void SaveReader::finish() const {
    if (!rest_.empty()) {
        refuse_save("it holds more than a save does");
    }
}

} // namespace ledge::detail
