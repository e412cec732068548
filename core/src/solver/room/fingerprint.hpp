// Numbers that stand for the content of a level, so that what is known of it outlives the World that it was found in.
#pragma once

#include "world/digests.hpp"

#include <ledge/world.hpp>

namespace ledge::detail::search {

/// Of all that bears on a run, which names and the place in the world do not.
[[nodiscard]] std::uint64_t fingerprint(const World& world);
[[nodiscard]] std::uint64_t fingerprint(const MovementOverrides& abilities);

} // namespace ledge::detail::search
