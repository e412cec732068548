// Colours, and how they meet those under them.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

namespace ledge {

/// sRGB with straight (not premultiplied) alpha.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    /// From 0xRRGGBB.
    static constexpr Color rgb(std::uint32_t bits, std::uint8_t opacity = 255) {
        return {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
                static_cast<std::uint8_t>(bits), opacity};
    }

    [[nodiscard]] constexpr Color with_alpha(std::uint8_t opacity) const { return {red, green, blue, opacity}; }
    [[nodiscard]] Color faded(double factor) const {
        return factor == 1 ? *this : with_alpha(static_cast<std::uint8_t>(std::lround(alpha * factor)));
    }

    bool operator==(const Color&) const = default;
};

inline constexpr Color white = Color::rgb(0xffffff);

enum class Blend : std::uint8_t { normal, add, multiply, screen };
inline constexpr std::array<std::string_view, 4> blend_names{"normal", "add", "multiply", "screen"};

} // namespace ledge
