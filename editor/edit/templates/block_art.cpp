#include "edit/templates/block_art.hpp"

#include "edit/templates/pixel_font.hpp"
#include "edit/templates/shading.hpp"

#include <numbers>

namespace ledge::editor {
namespace shading {
namespace {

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
    return is_glint ? frost.light : bevelled(spot, frost, whole_square, unit);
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
        return whole_square;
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

} // namespace
} // namespace shading

namespace {

constexpr int sheet_columns = 5;

/// A cell that is no rectangle, lit from above.
void paint_outline(Image& sheet, Rect area, const PixelMask& outline, const auto& material) {
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const Color color = !outline.test(x, y + 1)                              ? material.outline
                                : !outline.test(x, y - 1)                            ? material.light
                                : !outline.test(x, y + 2) || !outline.test(x + 1, y) ? material.shade
                                                                                     : material.body;
            sheet.set(area.origin() + Point{x, y}, outline.test(x, y) ? color : Color{});
        }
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

Image draw_block_sheet(Size tile, const GridShape& grid) {
    Image sheet = Image::blank({tile.width * sheet_columns, tile.height * ceil_divide(block_count, sheet_columns)});
    const PixelMask outline = Lattice{grid, tile}.mask();
    for (int index = 0; index < block_count; ++index) {
        const auto block = static_cast<Block>(index);
        Rect area = block_rect(block, tile);
        if (!grid.is_orthogonal() && (block == Block::solid || block == Block::ice)) {
            paint_outline(sheet, area, outline, block == Block::ice ? shading::frost : shading::stone);
            continue;
        }
        if (const int side = std::min(tile.width, tile.height); !grid.is_orthogonal()) {
            area = {area.x + (tile.width - side) / 2, area.y + (tile.height - side) / 2, side, side};
        }
        shading::paint_tile(
            sheet, area, [block](shading::Spot spot, double unit) { return shading::block_color(block, spot, unit); });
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
