// Points and rectangles, with a distinct type for each coordinate space. In every space y points down.
#pragma once

#include <ledge/terms.hpp>

#include <algorithm>
#include <cmath>

namespace ledge::editor {

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

template <class Number, class Space>
struct BasicPoint {
    Number x = 0;
    Number y = 0;

    BasicPoint operator+(BasicPoint other) const { return {x + other.x, y + other.y}; }
    BasicPoint operator-(BasicPoint other) const { return {x - other.x, y - other.y}; }
    bool operator==(const BasicPoint&) const = default;
};

/// Includes its left and top edges, but not right() and bottom().
template <class Number, class Space>
struct BasicRect {
    using Corner = BasicPoint<Number, Space>;

    Number x = 0;
    Number y = 0;
    Number width = 0;
    Number height = 0;

    [[nodiscard]] Number right() const { return x + width; }
    [[nodiscard]] Number bottom() const { return y + height; }
    [[nodiscard]] Corner origin() const { return {x, y}; }
    [[nodiscard]] Corner center() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] bool contains(Corner point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    [[nodiscard]] bool overlaps(const BasicRect& other) const { return !clipped_to(other).empty(); }
    [[nodiscard]] BasicRect moved(Corner by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] BasicRect grown(Number by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

    [[nodiscard]] BasicRect clipped_to(const BasicRect& other) const {
        const Number left = std::max(x, other.x);
        const Number top = std::max(y, other.y);
        return {left, top, std::max<Number>(0, std::min(right(), other.right()) - left),
                std::max<Number>(0, std::min(bottom(), other.bottom()) - top)};
    }

    /// The smallest rectangle around both. An empty one adds nothing.
    [[nodiscard]] BasicRect joined(const BasicRect& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        const Number left = std::min(x, other.x);
        const Number top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }

    bool operator==(const BasicRect&) const = default;
};

/// Whole pixels of a level or an image.
using Point = BasicPoint<int, struct PixelSpace>;
using Rect = BasicRect<int, struct PixelSpace>;
/// Cells of a layer's grid.
using CellPoint = BasicPoint<int, struct CellSpace>;
using CellRect = BasicRect<int, struct CellSpace>;
/// Pixels of a level or an image, with fractions.
using WorldPoint = BasicPoint<double, struct PixelSpace>;
using WorldRect = BasicRect<double, struct PixelSpace>;
/// Pixels of the window or of a rendered picture.
using ScreenPoint = BasicPoint<float, struct ScreenSpace>;
using ScreenRect = BasicRect<float, struct ScreenSpace>;

/// Division that rounds toward negative infinity. The divisor is positive.
constexpr int floor_divide(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr int ceil_divide(int value, int divisor) {
    return -floor_divide(-value, divisor);
}

inline WorldPoint to_world(Point point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

inline WorldRect to_world(Rect rect) {
    return {static_cast<double>(rect.x), static_cast<double>(rect.y), static_cast<double>(rect.width),
            static_cast<double>(rect.height)};
}

/// The pixel that holds the point.
inline Point pixel_at(WorldPoint point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

/// The smallest rectangle that holds both cells, or both pixels.
template <class Space>
BasicRect<int, Space> spanning(BasicPoint<int, Space> first, BasicPoint<int, Space> second) {
    return {std::min(first.x, second.x), std::min(first.y, second.y), std::abs(first.x - second.x) + 1,
            std::abs(first.y - second.y) + 1};
}

inline Size oriented(Size size, Orientation orientation) {
    return orientation.swap_axes ? Size{size.height, size.width} : size;
}

/// Where `part` lands when a frame of size `frame` at the origin is laid in `orientation`, again at the origin.
template <class Space>
BasicRect<int, Space> oriented(BasicRect<int, Space> part, Size frame, Orientation orientation) {
    if (orientation.swap_axes) {
        part = {part.y, part.x, part.height, part.width};
    }
    frame = oriented(frame, orientation);
    if (orientation.flip_x) {
        part.x = frame.width - part.right();
    }
    if (orientation.flip_y) {
        part.y = frame.height - part.bottom();
    }
    return part;
}

} // namespace ledge::editor
