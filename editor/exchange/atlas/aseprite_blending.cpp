// Lays one pixel of an Aseprite layer over those below it.
#include "exchange/atlas/atlas.hpp"

namespace ledge::editor {
namespace {

enum class LayerBlend : std::uint16_t {
    normal = 0,
    multiply = 1,
    screen = 2,
    overlay = 3,
    darken = 4,
    lighten = 5,
    difference = 10,
    addition = 16,
    subtract = 17,
};

/// Channels are from 0 to 1.
std::optional<double> mixed_channel(double below, double above, int mode) {
    switch (static_cast<LayerBlend>(mode)) {
    case LayerBlend::normal:
        return above;
    case LayerBlend::multiply:
        return below * above;
    case LayerBlend::screen:
        return below + above - below * above;
    case LayerBlend::overlay:
        return 2 * below < 1 ? 2 * below * above : 1 - 2 * (1 - below) * (1 - above);
    case LayerBlend::darken:
        return std::min(below, above);
    case LayerBlend::lighten:
        return std::max(below, above);
    case LayerBlend::difference:
        return std::abs(below - above);
    case LayerBlend::addition:
        return std::min(1.0, below + above);
    case LayerBlend::subtract:
        return std::max(0.0, below - above);
    }
    return std::nullopt;
}

} // namespace

bool is_known_blend_mode(int mode) {
    return mixed_channel(0, 0, mode).has_value();
}

Color blend_layer_pixel(Color below, Color above, int mode, double opacity) {
    constexpr double full = UINT8_MAX;
    const double cover = above.alpha / full * opacity;
    if (cover == 0) {
        return below;
    }
    const double ground = below.alpha / full;
    const double alpha = cover + ground * (1 - cover);
    const auto channel = [&](std::uint8_t lower, std::uint8_t upper) {
        const double mixed = mixed_channel(lower / full, upper / full, mode).value_or(upper / full) * full;
        const double laid = mixed * ground + upper * (1 - ground);
        return static_cast<std::uint8_t>(std::lround((laid * cover + lower * ground * (1 - cover)) / alpha));
    };
    return {channel(below.red, above.red), channel(below.green, above.green), channel(below.blue, above.blue),
            static_cast<std::uint8_t>(std::lround(alpha * full))};
}

} // namespace ledge::editor
