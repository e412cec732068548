// Numbers that stand for the parts of a level. They are the same on every machine.
#pragma once

#include "world/arithmetic.hpp"

#include <ledge/pixel_mask.hpp>

#include <bit>

namespace ledge::detail {

template <class... Values>
[[nodiscard]] constexpr std::uint64_t mixed_all(std::uint64_t seed, Values... values) {
    ((seed = mixed(seed, static_cast<std::uint64_t>(values))), ...);
    return seed;
}

/// A file need not keep the sign of a zero, so both zeros give the same.
[[nodiscard]] constexpr std::uint64_t bits_of(double number) {
    return number == 0 ? 0 : std::bit_cast<std::uint64_t>(number);
}

[[nodiscard]] std::uint64_t digest_of(const Area& area);
[[nodiscard]] std::uint64_t digest_of(const PixelMask& mask);
[[nodiscard]] std::uint64_t digest_of(const std::vector<Condition>& conditions);
/// Folds a path into `seed`.
[[nodiscard]] std::uint64_t mixed_path(std::uint64_t seed, const Path& path);

} // namespace ledge::detail
