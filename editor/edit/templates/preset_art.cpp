#include "edit/templates/preset_art.hpp"

#include "edit/templates/shading.hpp"

#include <array>

namespace ledge::editor {
namespace shading {
namespace {

constexpr Color night = Color::rgb(0x1b1e2b);
constexpr Material iron = material(0x262b3b, 0x76819b, 0x4b556b, 0x3a4257);

Color mixed(Color from, Color to, double share) {
    const auto part = [share](std::uint8_t one, std::uint8_t other) {
        return static_cast<std::uint8_t>(std::lround(one + (other - one) * share));
    };
    return {part(from.red, to.red), part(from.green, to.green), part(from.blue, to.blue), from.alpha};
}

Material material_of(Color body) {
    return {mixed(body, night, 0.58), mixed(body, white, 0.55), body, mixed(body, night, 0.22)};
}

/// A ">" that is two units thick, with its tip at `tip` along and in the middle across.
bool in_chevron(double along, double across, double tip, double reach) {
    const double aside = std::abs(across - middle);
    return aside < reach && std::abs(along + aside - tip + 0.25) < 1;
}

Color key_art(Spot spot, const Material& paint, double unit) {
    const Outline key = [](Spot at) {
        return at.distance_to(4.5, 7.5) < 4.6 || at.within(8, 6, 16, 9) || at.within(10, 9, 13, 12) ||
               at.within(13, 9, 16, 13);
    };
    const bool is_dark = spot.distance_to(4.5, 7.5) < 1.2 || spot.within(12, 9, 14, 12);
    return is_dark ? paint.outline : bevelled(spot, paint, key, unit);
}

Color lock_art(Spot spot, const Material& paint, double unit) {
    const Outline keyhole = [](Spot at) { return at.distance_to(middle, 6.5) < 2.3 || at.within(7, 8, 9, 12); };
    if (keyhole(spot)) {
        return night;
    }
    return keyhole({spot.x, spot.y - 1}) ? paint.light : bevelled(spot, paint, whole_square, unit);
}

Color lever_art(Spot spot, const Material& paint, double unit) {
    const Outline knob = [](Spot at) { return at.distance_to(11.5, 4.5) < 3.6; };
    const Outline base = [](Spot at) { return at.within(2, 13, 14, 16) || at.within(4, 11, 12, 13); };
    const double off_stick = spot.x - (7.25 + (12 - spot.y) * 0.55);
    const Color stick = off_stick < 0 ? steel.light : steel.shade;
    return over(bevelled(spot, paint, knob, unit),
                over(bevelled(spot, stone, base, unit), spot.y > 5 && std::abs(off_stick) < 1 ? stick : Color{}));
}

Color timer_art(Spot spot, const Material& paint, double unit) {
    const Outline watch = [](Spot at) { return at.distance_to(middle, 9) < 7 || at.within(6, 0, 10, 3); };
    if (spot.within(7, 6, 8, 10) || spot.within(7, 9, 11, 10)) {
        return night;
    }
    return spot.distance_to(middle, 9) < 4.2 ? steel.light : bevelled(spot, paint, watch, unit);
}

/// Its bars run on from one cell to the next.
Color gate_art(Spot spot, const Material& paint, double unit) {
    const std::array bar{paint.light, paint.body, paint.outline, night.faded(0.45)};
    const Outline band = [](Spot at) { return at.y >= 6 && at.y < 11; };
    const Color upright = spot.x < 1 ? paint.outline : bar[static_cast<std::size_t>(std::fmod(spot.x + 3, 4))];
    return over(bevelled(spot, paint, band, unit), spot.x >= 15 ? paint.outline : upright);
}

Color bridge_art(Spot spot, const Material& paint, double unit) {
    const Outline deck = [](Spot at) { return at.y < 5; };
    const double off_strut = std::abs(spot.x - middle) - (14.5 - spot.y) * 0.75;
    if (spot.y >= 14) {
        return spot.y < 15 ? paint.shade : paint.outline;
    }
    const Color strut = off_strut < 0 ? paint.outline : paint.shade;
    return over(bevelled(spot, paint, deck, unit), std::abs(off_strut) < 1.1 ? strut : paint.outline.faded(0.35));
}

template <Outline Sign>
Color orb_art(Spot spot, const Material& paint, double unit) {
    const Outline orb = [](Spot at) { return at.distance_to(middle, middle) < 7.2; };
    if (Sign(spot)) {
        return white;
    }
    const Material deep{paint.outline, paint.light, paint.shade, mixed(paint.shade, night, 0.25)};
    return bevelled(spot, deep, orb, unit);
}

bool chevrons_up(Spot at) {
    return in_chevron(side - at.y, at.x, 12.5, 3) || in_chevron(side - at.y, at.x, 8.5, 3);
}

bool chevrons_right(Spot at) {
    return in_chevron(at.x, at.y, 12.5, 3) || in_chevron(at.x, at.y, 8.5, 3);
}

bool wall_and_chevron(Spot at) {
    return at.within(4, 4, 6, 12) || in_chevron(at.x, at.y, 11.5, 3);
}

bool sparkle(Spot at) {
    return std::sqrt(std::abs(at.x - middle)) + std::sqrt(std::abs(at.y - middle)) < 2.65;
}

Color crumble_art(Spot spot, const Material& paint, double unit) {
    const Outline chipped = [](Spot at) { return at.y < 14 || (at.x >= 1 && at.x < 5) || (at.x >= 8 && at.x < 14); };
    const double zigzag = std::abs(std::fmod(spot.y, 6) - 3);
    const bool is_crack = (spot.y < 9 && std::abs(spot.x - 9 - zigzag) < 0.6) ||
                          (spot.y > 6 && spot.y < 14 && std::abs(spot.x - 3 - zigzag) < 0.6) ||
                          spot.within(5, 6, 10, 7) || spot.within(11, 9, 16, 10);
    return is_crack ? paint.outline : bevelled(spot, paint, chipped, unit);
}

template <Outline Sign>
Color marked_block_art(Spot spot, const Material& paint, double unit) {
    if (Sign(spot)) {
        return paint.outline;
    }
    return Sign({spot.x, spot.y - 1}) ? paint.light : bevelled(spot, paint, whole_square, unit);
}

bool arrow_up(Spot at) {
    return at.within(7, 8, 9, 12) || (at.y >= 4 && at.y < 8 && std::abs(at.x - middle) < at.y - 3.4);
}

Color crate_art(Spot spot, const Material& paint, double unit) {
    if (!spot.within(3, 3, 13, 13)) {
        return bevelled(spot, paint, whole_square, unit);
    }
    const double off_brace = std::abs(spot.x + spot.y - side);
    if (off_brace < 1.5) {
        return paint.light;
    }
    return off_brace < 2.5 || !spot.within(4, 4, 12, 12) ? paint.outline : paint.shade;
}

Color enemy_art(Spot spot, const Material& paint, double unit) {
    const Outline body = [](Spot at) {
        return (at.y < 14 && std::hypot(at.x - middle, std::min(0.0, at.y - 10)) < 7.2) || at.within(2, 13, 7, 16) ||
               at.within(9, 13, 14, 16);
    };
    if (spot.within(7, 8, 8, 10) || spot.within(11, 8, 12, 10) || spot.within(5, 6, 7, 7) ||
        spot.within(11, 6, 13, 7)) {
        return night;
    }
    return spot.within(5, 7, 8, 10) || spot.within(10, 7, 13, 10) ? white : bevelled(spot, paint, body, unit);
}

Color chest_art(Spot spot, const Material& paint, double unit) {
    const Outline box = [](Spot at) { return at.within(1, 5, 15, 16) || at.within(2, 4, 14, 5); };
    const Outline clasp = [](Spot at) { return at.within(6, 7, 10, 12); };
    if (!clasp(spot) && spot.within(1, 9, 15, 10)) {
        return paint.outline;
    }
    const bool is_strap = spot.within(3, 5, 5, 15) || spot.within(11, 5, 13, 15);
    return over(bevelled(spot, gold, clasp, unit), bevelled(spot, is_strap ? gold : paint, box, unit));
}

/// A shut chest covers all of it.
Color open_chest_art(Spot spot, const Material& paint, double unit) {
    const Outline lid = [](Spot at) { return at.within(2, 4, 14, 10); };
    if (spot.y >= 10) {
        return chest_art({spot.x, std::max(spot.y, 12.5)}, paint, unit);
    }
    return spot.within(3, 6, 13, 10) ? night : bevelled(spot, paint, lid, unit);
}

Color coin_exit_art(Spot spot, const Material& paint, double unit) {
    const Outline arch = [](Spot at) { return std::hypot(at.x - middle, std::min(0.0, at.y - 7)) < 7.1; };
    const Outline coin = [](Spot at) { return std::hypot((at.x - middle) * 1.1, at.y - 9) < 3.7; };
    const bool is_opening = std::hypot(spot.x - middle, std::min(0.0, spot.y - 7)) < 4.3;
    return over(bevelled(spot, gold, coin, unit), is_opening ? night : bevelled(spot, paint, arch, unit));
}

/// It fills the lower half, as an entity's art stands on its lower edge.
Color lift_art(Spot spot, const Material& paint, double unit) {
    const Outline deck = [](Spot at) { return at.y >= middle; };
    const bool is_stripe = spot.within(1, 11, 15, 14) && std::fmod(spot.x + spot.y, 4) < 2;
    return is_stripe ? iron.body : bevelled(spot, paint, deck, unit);
}

Color checkpoint_art(Spot spot, const Material& paint, double unit) {
    const Outline pennant = [](Spot at) { return at.x >= 5 && std::abs(at.y - 5.5) < (16.5 - at.x) * 0.42; };
    if (spot.within(4, 0, 6, 15)) {
        return spot.x < 5 ? steel.light : steel.shade;
    }
    return spot.within(2, 15, 8, 16) ? steel.shade : bevelled(spot, paint, pennant, unit);
}

/// It has no rim, so that a pool is of a piece.
Color water_art(Spot spot, const Material& paint, double /*unit*/) {
    const bool is_ripple =
        spot.within(2, 4, 4, 5) || spot.within(4, 3, 7, 4) || spot.within(9, 12, 11, 13) || spot.within(11, 11, 14, 12);
    return is_ripple ? paint.light.faded(0.85) : paint.body.faded(0.55);
}

Color conveyor_art(Spot spot, const Material& paint, double unit) {
    if (chevrons_right(spot)) {
        return paint.body;
    }
    if (spot.within(0, 1, side, 3) || spot.within(0, 13, side, 15)) {
        return std::fmod(spot.x, 4) < 2 ? iron.light : iron.shade;
    }
    return bevelled({middle, spot.y}, iron, whole_square, unit);
}

Color wind_art(Spot spot, const Material& paint, double /*unit*/) {
    if (in_chevron(spot.x, spot.y, 13.5, 3)) {
        return paint.light.faded(0.9);
    }
    const bool is_streak = spot.within(1, 3, 7, 4) || spot.within(3, 7, 10, 8) || spot.within(2, 12, 8, 13);
    return paint.body.faded(is_streak ? 0.75 : 0.12);
}

using Painter = Color (*)(Spot, const Material&, double);

/// By PresetArt.
constexpr auto painters = std::to_array<Painter>({key_art,
                                                  lock_art,
                                                  lever_art,
                                                  timer_art,
                                                  gate_art,
                                                  bridge_art,
                                                  orb_art<chevrons_up>,
                                                  orb_art<chevrons_right>,
                                                  orb_art<wall_and_chevron>,
                                                  orb_art<sparkle>,
                                                  crumble_art,
                                                  marked_block_art<chevrons_right>,
                                                  marked_block_art<arrow_up>,
                                                  crate_art,
                                                  enemy_art,
                                                  chest_art,
                                                  open_chest_art,
                                                  coin_exit_art,
                                                  lift_art,
                                                  checkpoint_art,
                                                  water_art,
                                                  conveyor_art,
                                                  wind_art});
static_assert(painters.size() == static_cast<std::size_t>(PresetArt::wind) + 1);

} // namespace
} // namespace shading

Image draw_preset_art(PresetArt art, Color color, Size tile) {
    const shading::Material paint = shading::material_of(color);
    const shading::Painter painter = shading::painters[static_cast<std::size_t>(art)];
    Image image = Image::blank(tile);
    shading::paint_tile(image, image.bounds(),
                        [&](shading::Spot spot, double unit) { return painter(spot, paint, unit); });
    return image;
}

} // namespace ledge::editor
