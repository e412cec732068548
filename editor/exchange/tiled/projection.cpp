#include "exchange/tiled/projection.hpp"

namespace ledge::editor::tiled_import {

WorldPoint Projection::drawn_step(WorldPoint step) const {
    if (shape.kind == GridKind::isometric) {
        return {(step.x - step.y) * tile.width / (2.0 * tile.height), (step.x + step.y) / 2};
    }
    return {step.x + step.y * shape.skew.x / tile.height, step.y + step.x * shape.skew.y / tile.width};
}

WorldPoint Projection::stated_step(WorldPoint pixels) const {
    const WorldPoint across = drawn_step({1, 0});
    const WorldPoint down = drawn_step({0, 1});
    const double area = across.x * down.y - across.y * down.x;
    return {(pixels.x * down.y - pixels.y * down.x) / area, (pixels.y * across.x - pixels.x * across.y) / area};
}

WorldPoint Projection::drawn_zero() const {
    return {shape.kind == GridKind::isometric ? rows * (tile.width / 2.0) : 0, 0};
}

Point Projection::level_corner(CellPoint first, Size size) const {
    const GridGeometry level{tile, {}, shape, size};
    const Point zero = level.corner_of({}) + level.lattice().outline().front();
    const Point way = level.corner_of(first) - level.corner_of({});
    return slants() ? way + pixel_at(drawn_zero()) - zero : way;
}

} // namespace ledge::editor::tiled_import
