// Draws a list of quads into an image on the CPU.
#include "render/picture.hpp"

#include <span>

namespace ledge::editor {
namespace {

constexpr float full = 255;

std::uint8_t rounded_channel(float value) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and std::lround is a call for each channel.
    return static_cast<std::uint8_t>(value + 0.5F);
}

Color blended(Color under, Color pixel, Color tint) {
    const float alpha = pixel.alpha / full * (tint.alpha / full);
    const float kept = under.alpha / full * (1 - alpha);
    const float share = alpha / (alpha + kept);
    const auto channel = [&](std::uint8_t Color::* part) {
        return rounded_channel(pixel.*part * (tint.*part * (1 / full)) * share + under.*part * (1 - share));
    };
    return {channel(&Color::red), channel(&Color::green), channel(&Color::blue),
            rounded_channel((alpha + kept) * full)};
}

inline void draw_pixel(Color& under, Color pixel, Color tint) {
    if (pixel.alpha == white.alpha && tint == white) {
        under = pixel;
    } else if (pixel.alpha != 0 && tint.alpha != 0) {
        under = blended(under, pixel, tint);
    }
}

/// For a blend that is not normal, and a pixel that shows. Over what is transparent, it is as a normal one.
Color mixed_with(Color under, Color pixel, Color tint, Blend blend) {
    const float alpha = pixel.alpha / full * (tint.alpha / full);
    const auto channel = [&](std::uint8_t Color::* part) {
        const float above = pixel.*part / full * (tint.*part / full);
        const float below = under.*part / full;
        const float mix = blend == Blend::multiply ? above * below
                          : blend == Blend::screen ? above + below - above * below
                                                   : below + std::min(above, (1 - below) / alpha);
        return std::lerp(above, mix, under.alpha / full);
    };
    const float kept = under.alpha / full * (1 - alpha);
    const auto result = [&](std::uint8_t Color::* part) {
        return rounded_channel(std::min(full, (channel(part) * full * alpha + under.*part * kept) / (alpha + kept)));
    };
    return {result(&Color::red), result(&Color::green), result(&Color::blue), rounded_channel((alpha + kept) * full)};
}

Color sampled(const Texture& texture, const Quad& quad, Point screen) {
    const ScreenPoint place = quad.turned({screen.x + 0.5F, screen.y + 0.5F}, -1);
    if (!quad.is_upright() && !quad.target.contains(place)) {
        return {};
    }
    if (!texture.image.allocated()) {
        return white;
    }
    double across = (static_cast<double>(place.x) - quad.target.x) / quad.target.width;
    double down = (static_cast<double>(place.y) - quad.target.y) / quad.target.height;
    across = quad.orientation.flip_x ? 1 - across : across;
    down = quad.orientation.flip_y ? 1 - down : down;
    if (quad.orientation.swap_axes) {
        std::swap(across, down);
    }
    const Point offset{std::min(static_cast<int>(across * quad.source.width), quad.source.width - 1),
                       std::min(static_cast<int>(down * quad.source.height), quad.source.height - 1)};
    return keyed(texture.image->at(quad.source.origin() + offset), texture.color_key);
}

ScreenRect area_touched(const Quad& quad) {
    const ScreenRect& target = quad.target;
    ScreenRect area;
    for (const ScreenPoint corner : {target.origin(),
                                     {target.right(), target.y},
                                     {target.x, target.bottom()},
                                     {target.right(), target.bottom()}}) {
        const ScreenPoint place = quad.turned(corner);
        area = area.joined(ScreenRect{place.x, place.y}.grown(1));
    }
    return area;
}

/// For a quad of any size and angle.
void draw_sampled(const Texture& texture, const Quad& quad, Blend blend, Image& image) {
    const ScreenRect whole{0, 0, static_cast<float>(image.size.width), static_cast<float>(image.size.height)};
    const ScreenRect part = (quad.is_upright() ? quad.target : area_touched(quad)).clipped(whole);
    for (auto y = static_cast<int>(part.y); y < static_cast<int>(part.bottom()); ++y) {
        for (auto x = static_cast<int>(part.x); x < static_cast<int>(part.right()); ++x) {
            Color& under = image.pixels[image.index_of({x, y})];
            const Color pixel = sampled(texture, quad, {x, y});
            if (blend == Blend::normal) {
                draw_pixel(under, pixel, quad.tint);
            } else if (pixel.alpha != 0 && quad.tint.alpha != 0) {
                under = mixed_with(under, pixel, quad.tint, blend);
            }
        }
    }
}

/// Where the quad lies, if it shows each pixel of its source as one of the picture's.
std::optional<Rect> unscaled_target(const Texture& texture, const Quad& quad) {
    const Point corner = pixel_at({quad.target.x, quad.target.y});
    const Size size = oriented(quad.source.size(), quad.orientation);
    const Rect target{corner.x, corner.y, size.width, size.height};
    const bool matches =
        to_world(target) == WorldRect{quad.target.x, quad.target.y, quad.target.width, quad.target.height};
    const bool has_source = texture.image->bounds().clipped(quad.source) == quad.source;
    return matches && has_source && quad.is_upright() ? std::optional(target) : std::nullopt;
}

bool is_opaque(std::span<const Color> pixels) {
    std::uint8_t alpha = white.alpha;
    for (const Color pixel : pixels) {
        alpha &= pixel.alpha;
    }
    return alpha == white.alpha;
}

/// Nearly all of a level is such quads, so they step through their source and copy whole rows where they can.
void draw_unscaled(const Texture& texture, const Quad& quad, Rect target, Image& image) {
    const Image& source = *texture.image;
    const auto [flip_x, flip_y, swap_axes] = quad.orientation;
    const std::ptrdiff_t across = swap_axes ? source.size.width : 1;
    const std::ptrdiff_t down = swap_axes ? 1 : source.size.width;
    const std::ptrdiff_t step = flip_x ? -across : across;
    const bool may_copy = step == 1 && quad.tint == white && !texture.color_key;
    const Rect part = target.clipped(image.bounds());
    const int column = flip_x ? target.right() - 1 - part.x : part.x - target.x;
    for (int y = part.y; !part.empty() && y < part.bottom(); ++y) {
        const int row = flip_y ? target.bottom() - 1 - y : y - target.y;
        const Color* const from = &source.pixels[source.index_of(quad.source.origin()) + row * down + column * across];
        Color* const to = &image.pixels[image.index_of({part.x, y})];
        if (may_copy && is_opaque({from, from + part.width})) {
            std::copy_n(from, part.width, to);
            continue;
        }
        for (int x = 0; x < part.width; ++x) {
            draw_pixel(to[x], keyed(from[x * step], texture.color_key), quad.tint);
        }
    }
}

} // namespace

void rasterize(const DrawList& list, Image& image) {
    for (const Batch& batch : list.batches()) {
        for (const Quad& quad : batch.quads) {
            if (const std::optional<Rect> target = unscaled_target(batch.texture, quad);
                target && batch.blend == Blend::normal) {
                draw_unscaled(batch.texture, quad, *target, image);
            } else {
                draw_sampled(batch.texture, quad, batch.blend, image);
            }
        }
    }
}

} // namespace ledge::editor
