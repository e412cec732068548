// From a view, which has fractions and may lie anywhere, to whole pixels and cells.
#pragma once

#include <ledge/world.hpp>

#include <cmath>

namespace ledge::detail {

/// Every cell that `area` touches, of a grid that starts at the origin.
[[nodiscard]] inline Area cells_under(const Box& area, Extent cell_size) {
    const auto whole = [](double cells) {
        constexpr double farthest = 4.0 * max_world_pixels;
        return static_cast<int>(std::clamp(cells, -farthest, farthest));
    };
    const int left = whole(std::floor(area.x / cell_size.width));
    const int top = whole(std::floor(area.y / cell_size.height));
    return {left, top, whole(std::ceil(area.right() / cell_size.width)) - left,
            whole(std::ceil(area.bottom() / cell_size.height)) - top};
}

[[nodiscard]] inline Area pixels_under(const Box& area) {
    return cells_under(area, {1, 1});
}

[[nodiscard]] constexpr Box::Corner with_fractions(Area::Corner point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

} // namespace ledge::detail
