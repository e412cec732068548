// Numbers that stand for the content of a level, so that what is known of it outlives the World that it was found in.
#pragma once

#include "world/arithmetic.hpp"

#include <ledge/world.hpp>

namespace ledge::detail::search {

template <class... Values>
[[nodiscard]] constexpr std::uint64_t mixed_all(std::uint64_t seed, Values... values) {
    ((seed = mixed(seed, static_cast<std::uint64_t>(values))), ...);
    return seed;
}

/// Of all that bears on a run, which names and the place in the world do not.
[[nodiscard]] std::uint64_t fingerprint(const World& world);
[[nodiscard]] std::uint64_t fingerprint(const MovementOverrides& abilities);
[[nodiscard]] std::uint64_t fingerprint(const Area& area);

} // namespace ledge::detail::search
