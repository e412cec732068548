#include "edit/templates/dressing_art.hpp"

#include "edit/templates/shading.hpp"

#include <numbers>

namespace ledge::editor {
namespace shading {
namespace {

struct Blade {
    double foot = 0;
    double height = 0;
    double lean = 0;
};

Color blades(Spot spot, std::initializer_list<Blade> all) {
    for (const Blade& blade : all) {
        const double up = (side - spot.y) / blade.height;
        if (up < 1 && std::abs(spot.x - blade.foot - blade.lean * up * up) < 1.1 - up / 2) {
            const std::array tones{leaf.outline, leaf.shade, leaf.body};
            return tones[static_cast<std::size_t>(up * tones.size())];
        }
    }
    return {};
}

Color flower_art(Spot spot) {
    const double off_middle = spot.distance_to(8.5, 8.5);
    if (off_middle < 2.1) {
        return off_middle < 0.8 ? gold.body : steel.light;
    }
    return blades(spot, {{8.5, 7, 0}, {6.5, 3, -2}, {10.5, 4, 2}});
}

/// It meets the next cell's in the middle.
Color vine_art(Spot spot, double length) {
    const double stem = middle + 1.5 * std::sin(spot.y / side * 2 * std::numbers::pi);
    if (spot.y < length && std::abs(spot.x - stem) < 0.8) {
        return leaf.outline;
    }
    for (const Spot bud : {Spot{6, 3}, Spot{10.5, 8}, Spot{4.5, 12.5}}) {
        if (bud.y < length && spot.distance_to(bud.x, bud.y) < 1.9) {
            return spot.y < bud.y ? leaf.body : leaf.shade;
        }
    }
    return {};
}

Color stone_art(Spot spot, Spot centre, double radius) {
    const double down = (spot.y - centre.y) * 1.4;
    if (std::hypot(spot.x - centre.x, down) >= radius) {
        return {};
    }
    return down < 0 ? stone.light : stone.outline;
}

Color dressing_color(DressingArt art, Spot spot) {
    constexpr double shadow_width = 4;
    const auto shadow = [](bool falls) { return falls ? Color::rgb(0x0b0d18) : Color{}; };
    switch (art) {
    case DressingArt::low_tuft:
        return blades(spot, {{4.5, 3, -1}, {6.5, 4, 1}, {11.5, 3, 1}});
    case DressingArt::tall_tuft:
        return blades(spot, {{5.5, 5, -2}, {8.5, 7, 0}, {10.5, 5, 2}});
    case DressingArt::flower:
        return flower_art(spot);
    case DressingArt::vine:
        return vine_art(spot, side);
    case DressingArt::vine_tip:
        return vine_art(spot, 10);
    case DressingArt::shadow_below:
        return shadow(spot.y < shadow_width);
    case DressingArt::shadow_beside:
        return shadow(spot.x < shadow_width && spot.y >= shadow_width);
    case DressingArt::shadow_corner:
        return shadow(spot.x < shadow_width && spot.y < shadow_width);
    case DressingArt::pebble:
        return stone_art(spot, {8, 8}, 2.6);
    case DressingArt::pebbles:
        break;
    }
    return over(stone_art(spot, {6, 9}, 2.2), stone_art(spot, {10.5, 6}, 1.6));
}

} // namespace
} // namespace shading

Image draw_dressing_sheet(Size tile) {
    Image sheet = Image::blank({tile.width * static_cast<int>(dressing_art_names.size()), tile.height});
    for (int index = 0; index < std::ssize(dressing_art_names); ++index) {
        shading::paint_tile(sheet, {index * tile.width, 0, tile.width, tile.height}, [&](shading::Spot spot, double) {
            return shading::dressing_color(static_cast<DressingArt>(index), spot);
        });
    }
    return sheet;
}

} // namespace ledge::editor
