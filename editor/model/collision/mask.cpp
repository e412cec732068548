#include "model/collision/mask.hpp"

#include "base/limits.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// `is_set` takes a point from the top left of the area.
template <class Test>
PixelMask mask_where(const TileType& type, Area area, Test is_set) {
    if (area.width > limits::mask_side || area.height > limits::mask_side) {
        throw Error(fmt::format("the collision shape of the tile \"{}\" is {} by {} pixels; the most is {} each way",
                                type.name, area.width, area.height, limits::mask_side));
    }
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            pixels.push_back(is_set(Point{x, y}) ? 1 : 0);
        }
    }
    return {area, pixels};
}

/// Ground that goes from one height at the left to another at the right, both in halves of the box.
PixelMask slope_mask(const TileType& type, Area box, int left_halves, int right_halves) {
    const int low = std::min(left_halves, right_halves);
    const int rise = std::abs(right_halves - left_halves);
    return mask_where(type, box, [&](Point point) {
        const int from_low_end = left_halves < right_halves ? point.x + 1 : box.width - point.x;
        const int height = ceil_divide((low * box.width + rise * from_low_end) * box.height, 2 * box.width);
        return point.y >= box.height - height;
    });
}

PixelMask alpha_mask(const Image& image, const Tileset& tileset, const TileType& type, Size cell_size) {
    return mask_where(type, art_area(type, type.region, cell_size), [&](Point point) {
        return tileset.keyed(image.at(type.region.rect.origin() + point)).alpha >= type.shape.threshold;
    });
}

PixelMask painted_mask(const TileType& type) {
    const Shape& shape = type.shape;
    return mask_where(type, shape.area, [&](Point point) {
        const std::size_t index = static_cast<std::size_t>(point.y) * shape.area.width + point.x;
        return index < shape.pixels.size() && shape.pixels[index] != 0;
    });
}

} // namespace

PixelMask bake_mask(const Project& project, const Tileset& tileset, const TileType& type, Size cell_size,
                    const GridShape& grid) {
    if (fills_outline(type, grid)) {
        return Lattice{grid, cell_size}.mask();
    }
    const Area box = GridGeometry{cell_size}.block_box(type.span);
    const int half = ceil_divide(box.height, 2);
    switch (type.shape.kind) {
    case ShapeKind::none:
        return {};
    case ShapeKind::box:
        break;
    case ShapeKind::half_bottom:
        return PixelMask({0, box.height - half, box.width, half});
    case ShapeKind::half_top:
        return PixelMask({0, 0, box.width, half});
    case ShapeKind::slope_up:
        return slope_mask(type, box, 0, 2);
    case ShapeKind::slope_down:
        return slope_mask(type, box, 2, 0);
    case ShapeKind::slope_up_low:
        return slope_mask(type, box, 0, 1);
    case ShapeKind::slope_up_high:
        return slope_mask(type, box, 1, 2);
    case ShapeKind::slope_down_high:
        return slope_mask(type, box, 2, 1);
    case ShapeKind::slope_down_low:
        return slope_mask(type, box, 1, 0);
    case ShapeKind::rectangle:
        return PixelMask(type.shape.area);
    case ShapeKind::alpha:
    case ShapeKind::sheet:
        if (const Image* image = project.find_image(*mask_image(tileset, type))) {
            return alpha_mask(*image, tileset, type, cell_size);
        }
        break;
    case ShapeKind::painted:
        return painted_mask(type);
    }
    return PixelMask(box);
}

const std::string* mask_image(const Tileset& tileset, const TileType& type) {
    if (type.shape.kind == ShapeKind::alpha) {
        return &tileset.image_of(type.region);
    }
    return type.shape.kind == ShapeKind::sheet ? &tileset.collision_image : nullptr;
}

} // namespace ledge::editor
