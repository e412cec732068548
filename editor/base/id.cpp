#include "base/id.hpp"

#include <fmt/core.h>

#include <charconv>
#include <random>

namespace ledge::editor {
namespace {

constexpr int id_digits = Id::bit_count / 4;

/// The SplitMix64 finaliser. Saved projects depend on it, through derived ids and variants.
std::uint64_t mix_bits(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

Id id_from_bits(std::uint64_t bits) {
    const std::uint64_t value = bits >> (64 - Id::bit_count);
    return {value == 0 ? 1 : value};
}

} // namespace

Id random_id() {
    thread_local std::mt19937_64 generator = [] {
        std::random_device device;
        std::seed_seq seeds{device(), device(), device(), device()};
        return std::mt19937_64(seeds);
    }();
    return id_from_bits(generator());
}

Id derived_id(Id parent, std::string_view name) {
    std::uint64_t bits = mix_bits(parent.value);
    for (const char byte : name) {
        bits = mix_bits(bits ^ static_cast<unsigned char>(byte));
    }
    return id_from_bits(bits);
}

std::string to_string(Id id) {
    return fmt::format("{:0{}x}", id.value, id_digits);
}

std::optional<Id> parse_id(std::string_view text) {
    Id id;
    const char* const end = text.data() + text.size();
    if (text.size() != id_digits || std::from_chars(text.data(), text.data() + text.size(), id.value, 16).ptr != end) {
        return std::nullopt;
    }
    return id;
}

std::uint64_t hash_place(std::uint64_t seed, int x, int y) {
    const std::uint64_t place = std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(y);
    return mix_bits(mix_bits(seed) ^ place);
}

} // namespace ledge::editor
