// Whole-pixel and fixed-point geometry. Y grows downward, and a rectangle excludes its right and bottom edges.
#pragma once

#include <algorithm>
#include <cstdint>

namespace ledge {

/// A length in 65,536ths of a pixel, or a speed in those per tick.
using Fixed = std::int64_t;
inline constexpr int fixed_bits = 16;
inline constexpr Fixed one_pixel = Fixed{1} << fixed_bits;

[[nodiscard]] constexpr Fixed to_fixed(int pixels) {
    return pixels * one_pixel;
}
[[nodiscard]] constexpr int floor_pixel(Fixed length) {
    return static_cast<int>(length >> fixed_bits);
}
[[nodiscard]] constexpr int ceil_pixel(Fixed length) {
    return floor_pixel(length + one_pixel - 1);
}
[[nodiscard]] constexpr double to_pixels(Fixed length) {
    return static_cast<double>(length) / one_pixel;
}

struct Extent {
    int width = 0;
    int height = 0;

    bool operator==(const Extent&) const = default;
};

/// `Space` keeps apart what is counted in different units.
template <class Number, class Space>
struct BasicPoint {
    Number x = 0;
    Number y = 0;

    constexpr BasicPoint operator+(BasicPoint other) const { return {x + other.x, y + other.y}; }
    constexpr BasicPoint operator-(BasicPoint other) const { return {x - other.x, y - other.y}; }
    bool operator==(const BasicPoint&) const = default;
};

template <class Number, class Space>
struct BasicRect {
    using Corner = BasicPoint<Number, Space>;

    Number x = 0;
    Number y = 0;
    Number width = 0;
    Number height = 0;

    [[nodiscard]] constexpr Number right() const { return x + width; }
    [[nodiscard]] constexpr Number bottom() const { return y + height; }
    [[nodiscard]] constexpr Corner origin() const { return {x, y}; }
    [[nodiscard]] constexpr Corner center() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr Extent size() const { return {width, height}; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool contains(Corner point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    [[nodiscard]] constexpr BasicRect moved(Number by_x, Number by_y) const {
        return {x + by_x, y + by_y, width, height};
    }
    [[nodiscard]] constexpr BasicRect moved(Corner by) const { return moved(by.x, by.y); }
    [[nodiscard]] constexpr BasicRect grown(Number margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    /// The part that lies in both, which may be empty.
    [[nodiscard]] constexpr BasicRect clipped(const BasicRect& other) const {
        const Number left = std::max(x, other.x);
        const Number top = std::max(y, other.y);
        return {left, top, std::max(left, std::min(right(), other.right())) - left,
                std::max(top, std::min(bottom(), other.bottom())) - top};
    }
    [[nodiscard]] constexpr bool overlaps(const BasicRect& other) const {
        return std::max(x, other.x) < std::min(right(), other.right()) &&
               std::max(y, other.y) < std::min(bottom(), other.bottom());
    }
    /// The smallest rectangle that holds both. An empty one adds nothing.
    [[nodiscard]] constexpr BasicRect joined(const BasicRect& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        const Number left = std::min(x, other.x);
        const Number top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }

    bool operator==(const BasicRect&) const = default;
};

/// A rectangle of whole pixels.
using Area = BasicRect<int, struct PixelSpace>;

enum class Axis : std::uint8_t { x, y };

/// A place or a velocity in fixed point.
struct Vector {
    Fixed x = 0;
    Fixed y = 0;

    [[nodiscard]] constexpr Fixed& operator[](Axis axis) { return axis == Axis::x ? x : y; }
    [[nodiscard]] constexpr Fixed operator[](Axis axis) const { return axis == Axis::x ? x : y; }

    bool operator==(const Vector&) const = default;
};

/// Something that moves: a whole number of pixels in size, at a place finer than a pixel.
struct Body {
    Vector position; ///< Of the top left corner.
    Extent size;

    /// Every pixel that the body covers, even in part.
    [[nodiscard]] constexpr Area pixels() const {
        const int left = floor_pixel(position.x);
        const int top = floor_pixel(position.y);
        return {left, top, ceil_pixel(position.x) + size.width - left, ceil_pixel(position.y) + size.height - top};
    }
    [[nodiscard]] constexpr Body moved(Axis axis, Fixed distance) const {
        Body result = *this;
        result.position[axis] += distance;
        return result;
    }

    bool operator==(const Body&) const = default;
};

/// A rectangle in pixels for drawing. The simulation never reads one.
using Box = BasicRect<double, PixelSpace>;

[[nodiscard]] constexpr Box to_box(const Area& area) {
    return {static_cast<double>(area.x), static_cast<double>(area.y), static_cast<double>(area.width),
            static_cast<double>(area.height)};
}

/// The box part of the way, 0 to 1, from the previous tick's place to the current one.
[[nodiscard]] constexpr Box interpolate(const Box& previous, const Box& current, double fraction) {
    return {previous.x + (current.x - previous.x) * fraction, previous.y + (current.y - previous.y) * fraction,
            current.width, current.height};
}

} // namespace ledge
