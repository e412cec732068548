// Draws free shapes, and the symbols that tell entities without art apart.
#include "edit/templates/pixel_font.hpp"
#include "model/entities/entity_outline.hpp"
#include "render/actor_art.hpp"

#include <numbers>

namespace ledge::editor {
namespace {

constexpr int symbol_side = 7;
/// The first that an entity has is the one shown.
constexpr std::array symbol_flags{Flag::goal,   Flag::door,   Flag::checkpoint, Flag::sign,
                                  Flag::hazard, Flag::spring, Flag::collectible};
constexpr std::array<std::string_view, symbol_side> symbol_rows{
    "...#... ..###.. .###... ####### ....... ####### ..###..", //
    "...#... .#####. .#####. #.....# .#...#. ....##. .#####.", //
    "####### .#####. .###### ####### .#...#. ..##... ###.###", //
    ".#####. .###.#. .####.. #...### .#...#. .#####. ###.###", //
    "..###.. .#####. .#..... ####### ###.### ....##. ###.###", //
    ".##.##. .#####. .#..... ...#... ###.### ..##... .#####.", //
    ".#...#. ####### ###.... ...#... ####### ####### ..###..",
};

/// The symbols in a row, and after them the letters of the font.
Shared<Image> symbol_sheet() {
    Image sheet = Image::blank({(symbol_side + 1) * (static_cast<int>(symbol_flags.size()) + UINT8_MAX), symbol_side});
    for (int y = 0; y < sheet.size.height; ++y) {
        for (int x = 0; x < sheet.size.width; ++x) {
            const int letter = x / (symbol_side + 1) - static_cast<int>(symbol_flags.size());
            const Point inset{(symbol_side - glyph_size.width) / 2, (symbol_side - glyph_size.height) / 2};
            const bool is_set = letter < 0 ? x < std::ssize(symbol_rows[y]) && symbol_rows[y][x] == '#'
                                           : glyph_has_pixel(letter, Point{x % (symbol_side + 1), y} - inset);
            sheet.set({x, y}, is_set ? white : Color{});
        }
    }
    return Shared(std::move(sheet));
}

void draw_stroke(DrawList& list, WorldPoint from, WorldPoint to, float pen, Color color) {
    const WorldPoint along = to - from;
    const auto length = static_cast<float>(std::hypot(along.x, along.y)) + pen / 2;
    const ScreenPoint middle{static_cast<float>(from.x + along.x / 2), static_cast<float>(from.y + along.y / 2)};
    list.add({}, {.target = {middle.x - length / 2, middle.y - pen / 2, length, pen},
                  .source = {0, 0, 1, 1},
                  .tint = color,
                  .angle = static_cast<float>(std::atan2(along.y, along.x) * 180 / std::numbers::pi)});
}

void draw_outlined(DrawList& list, const View& view, const Actor& actor, Color color, double fill_opacity) {
    const Entity& entity = *actor.entity;
    const WorldPoint travel = actor.box.center() - to_world(bounds_of(entity, *actor.type)).center();
    const ScreenPoint origin = view.to_screen(actor.box.origin());
    // From here on they are pixels of the screen, with their fractions.
    std::vector<WorldPoint> corners = outline_of(entity, *actor.type);
    WorldRect around;
    for (WorldPoint& corner : corners) {
        const WorldPoint offset = corner + travel - actor.box.origin();
        corner = {origin.x + offset.x * view.zoom, origin.y + offset.y * view.zoom};
        around = around.joined(WorldRect{corner.x, corner.y}.grown(2));
    }
    around = around.clipped({view.screen.x, view.screen.y, view.screen.width, view.screen.height});
    if (around.empty()) {
        return;
    }
    const bool is_open = entity.figure.kind == FigureKind::line;
    const Rect clip =
        is_open ? Rect{} : spanning(pixel_at(around.origin()), pixel_at({around.right(), around.bottom()}));
    for (const Rect run : pixels_inside(corners, clip)) {
        list.fill({static_cast<float>(run.x), static_cast<float>(run.y), static_cast<float>(run.width),
                   static_cast<float>(run.height)},
                  color.faded(fill_opacity));
    }
    const float pen = view.zoom > 1 ? 2 : 1;
    for (std::size_t index = is_open ? 1 : 0; index < corners.size(); ++index) {
        draw_stroke(list, corners[(index + corners.size() - 1) % corners.size()], corners[index], pen, color);
    }
}

void draw_pin(DrawList& list, ScreenPoint place, Color color) {
    constexpr float radius = 4;
    constexpr float on_its_corner = 45;
    const ScreenRect pin = ScreenRect{place.x, place.y}.grown(radius);
    list.add({}, {pin.grown(2), {0, 0, 1, 1}, {}, Color::rgb(0x1b1e2b, color.alpha), on_its_corner});
    list.add({}, {pin, {0, 0, 1, 1}, {}, color, on_its_corner});
}

} // namespace

Color figure_color(const Entity& entity, const EntityType& type) {
    const Behaviour behaviour = behaviour_of(entity, type);
    const bool has_own = entity.type || entity.figure.color || entity.figure.kind == FigureKind::tile;
    return has_own || !behaviour.acts() ? color_of(entity, type) : behaviour_color(behaviour);
}

void draw_free_figure(DrawList& list, const View& view, const Actor& actor, double opacity) {
    const Figure& figure = actor.entity->figure;
    const Color color = figure_color(*actor.entity, *actor.type).faded(opacity);
    // In play, an actor's box is the one around the turned figure. The two have the same middle.
    const WorldRect own = to_world(bounds_of(*actor.entity, *actor.type));
    const ScreenRect box = view.to_screen(own.moved(actor.box.center() - own.center()));
    if (figure.kind == FigureKind::point) {
        draw_pin(list, box.origin(), color);
    } else if (figure.kind == FigureKind::note) {
        list.fill(box, color);
    } else {
        constexpr double fill_opacity = 0.25;
        draw_outlined(list, view, actor, color, fill_opacity);
    }
}

void draw_collision_shape(DrawList& list, const View& view, const Actor& actor) {
    constexpr double fill_opacity = 0.5;
    const Behaviour behaviour = behaviour_of(*actor.entity, *actor.type);
    if (behaviour.flags.any_of({Flag::solid, Flag::one_way, Flag::ladder, Flag::hazard})) {
        draw_outlined(list, view, actor, behaviour_color(behaviour), fill_opacity);
    }
}

void draw_symbol(DrawList& list, ScreenRect box, const Behaviour& behaviour, std::string_view name, Color color) {
    static const Texture sheet{symbol_sheet()};
    constexpr float share_of_box = 0.75F;
    auto symbol =
        static_cast<int>(std::ranges::find_if(symbol_flags, [&](Flag flag) { return behaviour.flags.has(flag); }) -
                         symbol_flags.begin());
    const bool is_letter = symbol == std::ssize(symbol_flags);
    if (is_letter && (name.empty() || std::isgraph(static_cast<unsigned char>(name.front())) == 0)) {
        return;
    }
    symbol += is_letter ? std::toupper(name.front()) : 0;
    const float pixel =
        std::floor(std::min(box.width, box.height) * share_of_box / (is_letter ? glyph_size.height + 1 : symbol_side));
    const float side = pixel * symbol_side;
    list.add(sheet, {{std::round(box.center().x - side / 2), std::round(box.center().y - side / 2), side, side},
                     {symbol * (symbol_side + 1), 0, symbol_side, symbol_side},
                     {},
                     color});
}

} // namespace ledge::editor
