// Tells a backdrop from the art of a block, for the library and the editor. It is not installed.
#pragma once

#include <ledge/geometry.hpp>

namespace ledge::detail {

/// Whether a layer goes on past both sides of a block that stands free. `paints_air` is given the step to a cell beside
/// the block, and says whether the layer has art there and no block lies there.
[[nodiscard]] bool runs_behind_block(const auto& paints_air) {
    using Step = Area::Corner;
    return (paints_air(Step{0, -1}) && paints_air(Step{0, 1})) || (paints_air(Step{-1, 0}) && paints_air(Step{1, 0}));
}

} // namespace ledge::detail
