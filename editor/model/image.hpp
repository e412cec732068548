// Pictures as values.
#pragma once

#include "base/geometry.hpp"

#include <ledge/color.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ledge::editor {

/// The pixel, or transparent if it has the key's colour.
inline Color keyed(Color pixel, std::optional<Color> key) {
    return key && pixel.with_alpha(0) == key->with_alpha(0) ? Color{} : pixel;
}

struct Image {
    Size size;
    std::vector<Color> pixels; ///< Row by row from the top.
    std::string file_bytes;    ///< The file that it was decoded from; empty if the editor drew it.

    static Image blank(Size size) {
        return {size, std::vector<Color>(static_cast<std::size_t>(size.width) * size.height)};
    }

    [[nodiscard]] Rect bounds() const { return {0, 0, size.width, size.height}; }

    /// Transparent outside the picture.
    [[nodiscard]] Color at(Point point) const { return bounds().contains(point) ? pixels[index_of(point)] : Color{}; }

    /// Does nothing outside the picture.
    void set(Point point, Color color) {
        if (bounds().contains(point)) {
            pixels[index_of(point)] = color;
        }
    }

    [[nodiscard]] std::size_t index_of(Point point) const {
        return static_cast<std::size_t>(point.y) * size.width + point.x;
    }

    bool operator==(const Image&) const = default;
};

/// The part `crop` of the picture at another size, by the nearest pixel.
inline Image resampled(const Image& picture, WorldRect crop, Size size) {
    Image result = Image::blank(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const WorldPoint middle{crop.x + (x + 0.5) * crop.width / size.width,
                                    crop.y + (y + 0.5) * crop.height / size.height};
            result.set({x, y}, picture.at(pixel_at(middle)));
        }
    }
    return result;
}

} // namespace ledge::editor
