// What ends a level whose cells do not fill its rectangle.
#pragma once

#include <ledge/world.hpp>

namespace ledge::detail {

/// No id of the editor is as large.
inline constexpr std::uint64_t rim_layer_id = std::uint64_t{1} << 62U;

/// The cells just outside the level's grid: solid along a wall, and a hazard along a deadly edge.
[[nodiscard]] WorldLayer rim_of(const Lattice& grid, Edges edges);

} // namespace ledge::detail
