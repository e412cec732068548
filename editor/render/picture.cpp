#include "render/picture.hpp"

#include "base/limits.hpp"
#include "render/level_renderer.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr float full = 255;

Color blended(Color under, Color pixel, Color tint) {
    const float alpha = pixel.alpha / full * (tint.alpha / full);
    const float kept = under.alpha / full * (1 - alpha);
    const auto channel = [&](std::uint8_t Color::* part) {
        const float value = (pixel.*part * (tint.*part / full) * alpha + under.*part * kept) / (alpha + kept);
        return static_cast<std::uint8_t>(std::lround(value));
    };
    return {channel(&Color::red), channel(&Color::green), channel(&Color::blue),
            static_cast<std::uint8_t>(std::lround((alpha + kept) * full))};
}

Color sampled(const Texture& texture, const Quad& quad, Point screen) {
    const ScreenPoint place = quad.turned({screen.x + 0.5F, screen.y + 0.5F}, -1);
    if (quad.angle != 0 && !quad.target.contains(place)) {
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

void rasterize_quad(const Texture& texture, const Quad& quad, Image& image) {
    const ScreenRect whole{0, 0, static_cast<float>(image.size.width), static_cast<float>(image.size.height)};
    const ScreenRect part = (quad.angle == 0 ? quad.target : area_touched(quad)).clipped(whole);
    for (auto y = static_cast<int>(part.y); y < static_cast<int>(part.bottom()); ++y) {
        for (auto x = static_cast<int>(part.x); x < static_cast<int>(part.right()); ++x) {
            const Color pixel = sampled(texture, quad, {x, y});
            Color& under = image.pixels[image.index_of({x, y})];
            if (pixel.alpha == white.alpha && quad.tint == white) {
                under = pixel;
            } else if (pixel.alpha != 0 && quad.tint.alpha != 0) {
                under = blended(under, pixel, quad.tint);
            }
        }
    }
}

/// Each is a quad in the draw list, however few pixels it has.
std::int64_t count_drawn_cells(const Level& level) {
    std::int64_t chunks = 0;
    for (const Layer& layer : level.layers) {
        chunks += layer.visible ? std::ssize(layer.cells.chunks_changed_from(Grid(layer.cells.size()))) : 0;
    }
    return chunks * Grid::chunk_side * Grid::chunk_side;
}

} // namespace

void rasterize(const DrawList& list, Image& image) {
    for (const Batch& batch : list.batches()) {
        for (const Quad& quad : batch.quads) {
            rasterize_quad(batch.texture, quad, image);
        }
    }
}

Image render_level(const Project& project, Id level, PictureOptions options) {
    const Level& content = project.level(level);
    const Rect bounds = content.bounds();
    if (std::int64_t{bounds.width} * bounds.height > limits::picture_pixels) {
        throw Error(fmt::format("the level \"{}\" is {} x {} pixels, and a picture can have at most {} pixels",
                                project.levels.at(level).name, bounds.width, bounds.height, limits::picture_pixels));
    }
    if (count_drawn_cells(content) > limits::picture_cells) {
        throw Error(fmt::format("the level \"{}\" has more than the {} painted cells that a picture can show",
                                project.levels.at(level).name, limits::picture_cells));
    }
    const View view{{0, 0, static_cast<float>(bounds.width), static_cast<float>(bounds.height)},
                    to_world(bounds).center()};
    TileArt art;
    Image picture = Image::blank(bounds.size());
    rasterize(LevelRenderer(art).draw(project, content, view,
                                      {.background = options.background,
                                       .entities = options.entities,
                                       .shapes = options.collision ? ShapesShown::all : ShapesShown::none,
                                       .smallest_detailed_cell = 0}),
              picture);
    return picture;
}

} // namespace ledge::editor
