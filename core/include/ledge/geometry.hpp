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

/// A rectangle of whole pixels.
struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr Area moved(int by_x, int by_y) const { return {x + by_x, y + by_y, width, height}; }
    [[nodiscard]] constexpr Area grown(int margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    /// The part that lies in both, which may be empty.
    [[nodiscard]] constexpr Area clipped(const Area& other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }
    [[nodiscard]] constexpr bool overlaps(const Area& other) const { return !clipped(other).empty(); }
    /// The smallest area that holds both. An empty one adds nothing.
    [[nodiscard]] constexpr Area joined(const Area& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }

    bool operator==(const Area&) const = default;
};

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
struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    bool operator==(const Box&) const = default;
};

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
