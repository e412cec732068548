#include "edit/templates/block_art.hpp"

#include "edit/templates/pixel_font.hpp"

#include <numbers>

namespace ledge::editor {
namespace {

constexpr int sheet_columns = 5;

/// The art is laid out on a square of this many units a side, and stretched to the tile.
constexpr double side = 16;
constexpr double middle = side / 2;

struct Material {
    Color outline;
    Color light;
    Color body;
    Color shade;
};

constexpr Material material(std::uint32_t outline, std::uint32_t light, std::uint32_t body, std::uint32_t shade) {
    return {Color::rgb(outline), Color::rgb(light), Color::rgb(body), Color::rgb(shade)};
}

constexpr Material stone = material(0x4b556b, 0xb4bfd3, 0x8793ab, 0x6e7a93);
constexpr Material wood = material(0x7a4a26, 0xf7cf8a, 0xdfa25a, 0xb97a3e);
constexpr Material danger = material(0x8e2238, 0xffa79c, 0xf0524f, 0xc4364a);
constexpr Material frost = material(0x4a8fbd, 0xf0fcff, 0xa5e2f6, 0x7ec4e8);
constexpr Material rubber = material(0x6b3596, 0xe9b8ff, 0xc47af0, 0x9d55cf);
constexpr Material gold = material(0x9a6414, 0xfff3b0, 0xffd23f, 0xe8a420);
constexpr Material leaf = material(0x1f7a48, 0xb5f7b8, 0x52d67a, 0x35ad62);
constexpr Material steel = material(0x4b556b, 0xf1f4fa, 0xcdd5e3, 0x9aa6bc);

/// The middle of one pixel, in units.
struct Spot {
    double x = 0;
    double y = 0;

    [[nodiscard]] bool within(double left, double top, double right, double bottom) const {
        return x >= left && x < right && y >= top && y < bottom;
    }
};

using Outline = bool (*)(Spot);

/// A shape with an outline, lit from the top left.
Color bevelled(Spot spot, const Material& paint, Outline shape, double unit) {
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

Color over(Color front, Color back) {
    return front.alpha > 0 ? front : back;
}

Color one_way_color(Spot spot, double unit) {
    const double from_post = std::min(std::abs(spot.x - 4), std::abs(spot.x - 12));
    const bool is_bracket = spot.y >= 5 && from_post < 7.5 - spot.y + 0.25;
    return over(bevelled(spot, wood, [](Spot at) { return at.y < 5; }, unit), is_bracket ? wood.shade : Color{});
}

Color hazard_color(Spot spot) {
    const double from_tip = std::fmod(spot.x, middle) - 4;
    if (spot.y >= 14) {
        return danger.outline;
    }
    if (std::abs(from_tip) > (spot.y + 0.5) * 0.28) {
        return {};
    }
    if (from_tip < 0) {
        return from_tip > -1 ? danger.light : danger.body;
    }
    return from_tip < 1 ? danger.body : danger.shade;
}

Color ladder_color(Spot spot) {
    const double from_middle = std::abs(spot.x - middle);
    const double down_rung = std::fmod(spot.y, 4);
    if (from_middle >= 4 && from_middle < 6) {
        return (spot.x < middle) == (from_middle >= 5) ? wood.body : wood.shade;
    }
    if (from_middle < 4 && down_rung >= 1 && down_rung < 3) {
        return down_rung < 2 ? wood.light : wood.outline;
    }
    return {};
}

Color ice_color(Spot spot, double unit) {
    const double across = spot.x + spot.y;
    const bool is_glint = spot.within(3, 3, 13, 13) && (std::abs(across - 11.5) < 1 || std::abs(across - 15) < 0.5);
    return is_glint ? frost.light : bevelled(spot, frost, [](Spot) { return true; }, unit);
}

Color spring_color(Spot spot) {
    if (spot.within(1, 8, 15, 11)) {
        if (spot.y < 9) {
            return rubber.light;
        }
        return spot.y < 10 ? rubber.body : rubber.outline;
    }
    if (spot.within(4, 11, 11, 12) || spot.within(4, 13, 11, 14)) {
        return steel.shade;
    }
    if (spot.within(5, 12, 12, 13) || spot.within(5, 14, 12, 15)) {
        return steel.light;
    }
    return spot.within(2, 15, 14, 16) ? rubber.shade : Color{};
}

Color coin_color(Spot spot, double unit) {
    const Outline disc = [](Spot at) { return std::hypot((at.x - middle) * 1.15, at.y - middle) < 6; };
    return spot.within(7, 6, 9, 10) ? gold.shade : bevelled(spot, gold, disc, unit);
}

Color goal_color(Spot spot) {
    if (spot.within(2, 0, 4, 15)) {
        return spot.x < 3 ? steel.light : steel.shade;
    }
    if (spot.within(4, 1, 14, 9)) {
        const bool is_light_square = static_cast<int>((spot.x - 4) / 2) % 2 == static_cast<int>((spot.y - 1) / 2) % 2;
        return is_light_square ? leaf.light : leaf.shade;
    }
    return spot.within(1, 15, 5, 16) ? steel.shade : Color{};
}

Outline stone_shape(Block block) {
    switch (block) {
    case Block::slope_up:
        return [](Spot at) { return at.y >= side - at.x; };
    case Block::slope_down:
        return [](Spot at) { return at.y >= at.x; };
    case Block::slope_up_low:
        return [](Spot at) { return at.y >= side - at.x / 2; };
    case Block::slope_up_high:
        return [](Spot at) { return at.y >= middle - at.x / 2; };
    case Block::slope_down_high:
        return [](Spot at) { return at.y >= at.x / 2; };
    case Block::slope_down_low:
        return [](Spot at) { return at.y >= middle + at.x / 2; };
    case Block::half:
        return [](Spot at) { return at.y >= middle; };
    default:
        return [](Spot) { return true; };
    }
}

Color block_color(Block block, Spot spot, double unit) {
    switch (block) {
    case Block::one_way:
        return one_way_color(spot, unit);
    case Block::hazard:
        return hazard_color(spot);
    case Block::ladder:
        return ladder_color(spot);
    case Block::ice:
        return ice_color(spot, unit);
    case Block::spring:
        return spring_color(spot);
    case Block::coin:
        return coin_color(spot, unit);
    case Block::goal:
        return goal_color(spot);
    default:
        return bevelled(spot, stone, stone_shape(block), unit);
    }
}

/// Steps of the golden angle keep the hues of neighbouring characters far apart.
Color character_color(char32_t character) {
    const double hue = static_cast<double>(character) / (std::numbers::phi * std::numbers::phi);
    const auto channel = [hue](double turn) {
        return static_cast<std::uint8_t>(120 + 80 * std::cos(2 * std::numbers::pi * (hue - turn)));
    };
    return {channel(0), channel(1.0 / 3), channel(2.0 / 3), white.alpha};
}

} // namespace

Rect block_rect(Block block, Size tile) {
    const int index = static_cast<int>(block);
    return Slicing{.tile = tile}.rect_of({index % sheet_columns, index / sheet_columns});
}

Image draw_block_sheet(Size tile) {
    Image sheet = Image::blank({tile.width * sheet_columns, tile.height * ceil_divide(block_count, sheet_columns)});
    // An outline is a whole number of pixels wide, and thinner in proportion on large tiles.
    const int shorter = std::min(tile.width, tile.height);
    const double unit = ceil_divide(shorter, 24) * side / shorter;
    for (int index = 0; index < block_count; ++index) {
        const auto block = static_cast<Block>(index);
        const Point origin = block_rect(block, tile).origin();
        for (int y = 0; y < tile.height; ++y) {
            for (int x = 0; x < tile.width; ++x) {
                const Spot spot{(x + 0.5) * side / tile.width, (y + 0.5) * side / tile.height};
                sheet.set(origin + Point{x, y}, block_color(block, spot, unit));
            }
        }
    }
    return sheet;
}

Image draw_character_tile(char32_t character, Size tile) {
    constexpr double fill_opacity = 0.7;
    const Color color = character_color(character);
    const int scale = std::max(1, std::min(tile.width, tile.height) / 8);
    const Point corner{(tile.width - glyph_size.width * scale) / 2, (tile.height - glyph_size.height * scale) / 2};
    Image image = Image::blank(tile);
    const Rect inner = image.bounds().grown(-ceil_divide(scale, 2));
    for (int y = 0; y < tile.height; ++y) {
        for (int x = 0; x < tile.width; ++x) {
            const Point in_glyph{floor_divide(x - corner.x, scale), floor_divide(y - corner.y, scale)};
            const Color ground = inner.contains({x, y}) ? color.faded(fill_opacity) : color;
            image.set({x, y}, glyph_has_pixel(character, in_glyph) ? white : ground);
        }
    }
    return image;
}

} // namespace ledge::editor
