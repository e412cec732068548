#include "render/picture.hpp"

#include <gtest/gtest.h>

#include <random>

namespace ledge::editor {
namespace {

Image speckled_image(std::mt19937& random, Size size) {
    constexpr std::array<std::uint8_t, 6> opacities{0, 100, 255, 255, 255, 255};
    Image image = Image::blank(size);
    for (Color& pixel : image.pixels) {
        pixel = Color::rgb(random() % 4 * 0x305070, opacities[random() % opacities.size()]);
    }
    return image;
}

/// A quad at twice the size is sampled pixel by pixel, where one at its own size steps through its source.
TEST(Rasterize, AQuadAtItsOwnSizeShowsWhatItShowsEnlarged) {
    std::mt19937 random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    for (int round = 0; round < 500; ++round) {
        const Texture texture{Shared(speckled_image(random, {9, 8})),
                              below(4) == 0 ? std::optional(Color::rgb(0x305070)) : std::nullopt};
        const Rect source{below(4), below(4), 1 + below(5), 1 + below(4)};
        const Orientation orientation = Orientation::from_bits(below(8));
        const Color tint = below(3) == 0 ? Color::rgb(0x80ff40, 200) : white;
        const Point corner{below(12) - 4, below(12) - 4};
        const auto drawn_at = [&](int scale) {
            const Size size = oriented(source.size(), orientation);
            const auto scaled = [&](int length) { return static_cast<float>(length * scale); };
            DrawList list;
            list.fill({0, 0, scaled(4), scaled(6)}, Color::rgb(0x204080, 180));
            list.add(texture, {{scaled(corner.x), scaled(corner.y), scaled(size.width), scaled(size.height)},
                               source,
                               orientation,
                               tint});
            Image image = Image::blank({7 * scale, 6 * scale});
            rasterize(list, image);
            return image;
        };
        const Image own_size = drawn_at(1);
        const Image enlarged = drawn_at(2);
        for (int index = 0; index < std::ssize(own_size.pixels); ++index) {
            ASSERT_EQ(own_size.pixels[index], enlarged.at({index % 7 * 2, index / 7 * 2})) << "round " << round;
        }
    }
}

} // namespace
} // namespace ledge::editor
