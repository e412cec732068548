#include "render/picture.hpp"

#include "base/limits.hpp"
#include "render/level_renderer.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// Each is a quad in the draw list, however few pixels it has.
std::int64_t count_drawn_cells(const Level& level) {
    std::int64_t chunks = 0;
    for (const Layer& layer : level.layers) {
        chunks += layer.visible ? std::ssize(layer.cells.chunks_changed_from(Grid(layer.cells.size()))) : 0;
    }
    return chunks * Grid::chunk_side * Grid::chunk_side;
}

} // namespace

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
                                       .shapes = options.collision ? ShapesShown::hidden_too : ShapesShown::none,
                                       .smallest_detailed_cell = 0}),
              picture);
    return picture;
}

} // namespace ledge::editor
