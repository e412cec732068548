// How Tiled tints: the importer and the exporter must agree on it.
#pragma once

#include "model/image.hpp"

namespace ledge::editor {

/// Each channel times the tint's, to the nearest value.
inline Color tinted_pixel(Color pixel, Color tint) {
    const auto channel = [&](std::uint8_t Color::* part) {
        return static_cast<std::uint8_t>((pixel.*part * tint.*part + white.alpha / 2) / white.alpha);
    };
    return {channel(&Color::red), channel(&Color::green), channel(&Color::blue), channel(&Color::alpha)};
}

} // namespace ledge::editor
