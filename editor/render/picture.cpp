#include "render/picture.hpp"

#include "base/limits.hpp"
#include "render/level_renderer.hpp"
#include "render/present_tiles.hpp"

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

/// The player as they stand when a run begins at that start.
Entity player_at(const Project& project, const Level& level, Entity start) {
    const Movement movement = with_overrides(project.movement, level.movement);
    const Size size = World({.size = {1, 1}, .cell_size = level.tile_size, .movement = movement}).player_size();
    const Rect box = bounds_of(start, project.type_of(start));
    start.position = {box.center().x - size.width / 2, box.bottom() - size.height};
    start.size = size;
    start.figure = {};
    return start;
}

Level at_first_sight(const Project& project, Id level, TileArt& art, bool editor_marks) {
    const World no_world;
    const State start;
    Level shown = PresentTiles(art).of(project, level, to_world(project.level(level).bounds()), no_world, start);
    for (const Layer& layer : project.level(level).layers) {
        IdList<Entity> kept;
        for (const Entity& entity : layer.entities) {
            const EntityType& type = project.type_of(entity);
            if (!is_present(no_world, start, Thing::entity(entity.id.value), behaviour_of(entity, type))) {
                continue;
            }
            if (editor_marks || !is_editor_mark(entity, type)) {
                kept.add(entity);
            } else if (type.role == Role::player_start) {
                kept.add(player_at(project, shown, entity));
            }
        }
        shown.layers.edit(layer.id).entities = std::move(kept);
    }
    return shown;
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
    rasterize(LevelRenderer(art).draw(
                  project, at_first_sight(project, level, art, options.editor_marks || options.collision), view,
                  {.background = options.background,
                   .entities = options.entities,
                   .shapes = options.collision ? ShapesShown::hidden_too : ShapesShown::none,
                   .smallest_detailed_cell = 0}),
              picture);
    return picture;
}

} // namespace ledge::editor
