// What the placeholder art is drawn with, so that all of it has one look at any tile size.
#pragma once

#include "model/image.hpp"

namespace ledge::editor::shading {

/// The art is laid out on a square of this many units a side, and stretched to the tile.
inline constexpr double side = 16;
inline constexpr double middle = side / 2;

struct Material {
    Color outline;
    Color light;
    Color body;
    Color shade;
};

constexpr Material material(std::uint32_t outline, std::uint32_t light, std::uint32_t body, std::uint32_t shade) {
    return {Color::rgb(outline), Color::rgb(light), Color::rgb(body), Color::rgb(shade)};
}

inline constexpr Material stone = material(0x4b556b, 0xb4bfd3, 0x8793ab, 0x6e7a93);
inline constexpr Material wood = material(0x7a4a26, 0xf7cf8a, 0xdfa25a, 0xb97a3e);
inline constexpr Material danger = material(0x8e2238, 0xffa79c, 0xf0524f, 0xc4364a);
inline constexpr Material frost = material(0x4a8fbd, 0xf0fcff, 0xa5e2f6, 0x7ec4e8);
inline constexpr Material rubber = material(0x6b3596, 0xe9b8ff, 0xc47af0, 0x9d55cf);
inline constexpr Material gold = material(0x9a6414, 0xfff3b0, 0xffd23f, 0xe8a420);
inline constexpr Material leaf = material(0x1f7a48, 0xb5f7b8, 0x52d67a, 0x35ad62);
inline constexpr Material steel = material(0x4b556b, 0xf1f4fa, 0xcdd5e3, 0x9aa6bc);

/// The middle of one pixel, in units.
struct Spot {
    double x = 0;
    double y = 0;

    [[nodiscard]] bool within(double left, double top, double right, double bottom) const {
        return x >= left && x < right && y >= top && y < bottom;
    }
    [[nodiscard]] double distance_to(double other_x, double other_y) const {
        return std::hypot(x - other_x, y - other_y);
    }
};

using Outline = bool (*)(Spot);

inline bool whole_square(Spot /*spot*/) {
    return true;
}

/// A shape with an outline that is `unit` wide, lit from the top left.
inline Color bevelled(Spot spot, const Material& paint, Outline shape, double unit) {
    const auto holds = [&](double right, double down) {
        const Spot near{spot.x + right * unit, spot.y + down * unit};
        return near.within(0, 0, side, side) && shape(near);
    };
    if (!holds(0, 0)) {
        return {};
    }
    if (!holds(-1, 0) || !holds(1, 0) || !holds(0, -1) || !holds(0, 1)) {
        return paint.outline;
    }
    if (!holds(0, -2) || (!holds(-2, 0) && holds(0, 2))) {
        return paint.light;
    }
    return holds(2, 0) && holds(0, 2) ? paint.body : paint.shade;
}

inline Color over(Color front, Color back) {
    return front.alpha > 0 ? front : back;
}

/// Sets each pixel of `tile` to color_at(Spot, unit).
template <class ColorAt>
void paint_tile(Image& image, Rect tile, ColorAt color_at) {
    // An outline is a whole number of pixels wide, and thinner in proportion on large tiles.
    const int shorter = std::min(tile.width, tile.height);
    const double unit = ceil_divide(shorter, 24) * side / shorter;
    for (int y = 0; y < tile.height; ++y) {
        for (int x = 0; x < tile.width; ++x) {
            const Spot spot{(x + 0.5) * side / tile.width, (y + 0.5) * side / tile.height};
            image.set(tile.origin() + Point{x, y}, color_at(spot, unit));
        }
    }
}

} // namespace ledge::editor::shading
