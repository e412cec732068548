#include "consequences.hpp"

#include "exchange/export/json.hpp"
#include "model/collision/compile.hpp"
#include "model/entities/entity_outline.hpp"
#include "storage/native/documents.hpp"

#include <fmt/core.h>
#include <ledge/simulation.hpp>

namespace ledge::editor::fuzz {
namespace {

constexpr std::size_t most_tiles_saved = 500;

template <class Value, class Print, class Parse>
void require_same_text(const Value& value, Print print, Parse parse) {
    must_succeed([&] {
        const std::string text = print(value, "printed");
        require(print(parse(text, "printed"), "printed") == text, "an import is saved and opened unchanged");
    });
}

/// A mask may have millions of pixels, which the sanitizers make too slow to bake for every input.
bool has_small_masks(const Project& project, const Level& level) {
    constexpr int longest_side = 512;
    int span = 1;
    for (const Tileset& tileset : project.tilesets) {
        for (const TileType& type : tileset.types) {
            span = std::max({span, type.span.width, type.span.height});
            if (type.shape.kind == ShapeKind::alpha || type.shape.kind == ShapeKind::sheet) {
                span = std::max({span, type.region.rect.width / level.tile_size.width,
                                 type.region.rect.height / level.tile_size.height});
            }
        }
    }
    int side = 0;
    for (const Layer& layer : level.layers) {
        side = std::max({side, span * layer.cell_size.width, span * layer.cell_size.height});
        for (const Entity& entity : layer.entities) {
            const Rect area = entity.figure ? covered_area(entity, project.type_of(entity)) : Rect{};
            side = std::max(side, std::min(area.width, area.height));
        }
    }
    return side <= longest_side;
}

} // namespace

void require(bool is_kept, std::string_view promise) {
    if (!is_kept) {
        fmt::print(stderr, "Broken promise: {}\n", promise);
        std::abort();
    }
}

bool is_small(const Level& level) {
    constexpr std::int64_t most_cells = 20'000;
    std::int64_t cells = std::int64_t{level.size.width} * level.size.height;
    for (const Layer& layer : level.layers) {
        cells += std::int64_t{layer.cells.size().width} * layer.cells.size().height;
    }
    return cells <= most_cells;
}

void play_briefly(const World& world) {
    constexpr int ticks = 12;
    State state = spawn(world);
    std::vector<Event> events;
    for (int tick = 0; tick < ticks; ++tick) {
        step(world, state, {.right = true, .jump = tick > ticks / 2, .use = tick == 1}, &events);
    }
}

void play_briefly(Runtime game) {
    constexpr int ticks = 12;
    // The designer's view may be a thousand tiles wide, which would only be slow.
    game.set_view_size(320, 180);
    for (int tick = 0; tick < ticks; ++tick) {
        game.tick({.right = true, .jump = tick > ticks / 2, .use = tick == 1});
    }
    for (const Sprite& sprite : game.draw(game.view())) {
        require(sprite.image < std::ssize(game.images()), "a sprite names an image");
    }
    for (const Thing& entity : game.entities()) {
        static_cast<void>(game.describe(entity));
    }
    static_cast<void>(message_at(game.journey().world(), game.journey().state()));
    const std::string saved = game.save();
    must_succeed([&] { game.restore(saved); });
    require(game.save() == saved, "a restored game saves the same bytes");
}

void use_level(const Project& project, Id level) {
    if (!has_small_masks(project, project.level(level))) {
        return;
    }
    play_briefly(compile_level(project, level));
    exported::LevelFiles files;
    for (const LevelEntry& entry : project.levels) {
        files[entry.id] = "level.json";
    }
    exported::ImageFiles images;
    std::string text = exported::level_text({project, files, level}, project.levels.at(level), images);
    must_succeed([&] { play_briefly(Runtime([&](const std::string&) { return text; }, "level.json")); });
}

void use_tileset(Project project, const Tileset& tileset) {
    if (project.tilesets.contains(tileset.id)) {
        project.tilesets.edit(tileset.id) = tileset;
    } else {
        project.tilesets.add(tileset);
    }
    Level& level = project.edit_level(project.levels[0].id);
    Grid& cells = level.layers.edit(level.layers[0].id).cells;
    unsigned column = 0;
    for (const TileType& type : tileset.types) {
        cells.set({static_cast<int>(column), 1}, Cell(type.id, Orientation::from_bits(column)));
        ++column;
    }
    use_level(project, project.levels[0].id);
}

void use_import(const Project& project, const ImportReport& report) {
    require_same_text(project, native::print_project, native::parse_project);
    for (const Id id : report.tilesets) {
        if (project.tilesets.at(id).types.size() <= most_tiles_saved) {
            require_same_text(project.tilesets.at(id), native::print_tileset, native::parse_tileset);
        }
    }
    for (const Id id : report.levels) {
        if (is_small(project.level(id))) {
            require_same_text(project.level(id), native::print_level, native::parse_level);
            use_level(project, id);
        }
    }
}

} // namespace ledge::editor::fuzz
