// The geometry of Tiled's objects: as the figure of an entity, and as the collision shape of a tile.
#include "base/limits.hpp"
#include "exchange/tiled/parts.hpp"
#include "model/entities/entity_outline.hpp"

#include <fmt/core.h>

#include <array>

namespace ledge::editor::tiled_import {
namespace {

constexpr double full_turn = 360;

std::vector<WorldPoint> points_of(const Element& object, const Element& shape) {
    std::vector<WorldPoint> points;
    for (const std::string_view pair : split_at(shape.text("points"), ' ')) {
        if (pair.empty()) {
            continue;
        }
        const std::vector<std::string_view> parts = split_at(pair, ',');
        const std::optional<double> x = parse_number(parts.front());
        const std::optional<double> y = parse_number(parts.back());
        if (parts.size() != 2 || !x || !y || std::hypot(*x, *y) * 2 > limits::coordinate) {
            object.fail(fmt::format(R"("{}" is not a point)", pair));
        }
        points.push_back({*x, *y});
    }
    return points;
}

std::vector<WorldPoint> capsule_points(WorldPoint size) {
    constexpr int steps = 6;
    const double radius = std::min(size.x, size.y) / 2;
    const std::array<WorldPoint, 4> centres{
        {{size.x - radius, size.y - radius}, {radius, size.y - radius}, {radius, radius}, {size.x - radius, radius}}};
    std::vector<WorldPoint> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (int step = 0; step <= steps; ++step) {
            points.push_back(centres[quarter] +
                             turned_by({radius, 0}, full_turn * (quarter * steps + step) / (4 * steps)));
        }
    }
    return points;
}

Entity figure_through(const std::vector<WorldPoint>& points, FigureKind kind, WorldPoint origin, double angle) {
    Entity entity{.position = nearest_pixel(origin), .figure = {.kind = points.size() > 1 ? kind : FigureKind::point}};
    for (std::size_t index = 0; entity.figure.has_corners() && index < points.size(); ++index) {
        entity.figure.corners.push_back(nearest_pixel(origin + turned_by(points[index], angle)) - entity.position);
    }
    return entity;
}

/// Tiled turns a box about its origin, and Ledge about its middle.
Entity figure_in(WorldRect box, Figure figure, WorldPoint origin, double angle) {
    const WorldPoint half{box.width / 2, box.height / 2};
    const WorldPoint middle = origin + turned_by(box.center(), angle);
    const Point first = nearest_pixel(middle - half);
    const Point size = nearest_pixel(middle + half) - first;
    figure.angle = figure.turns() ? angle : 0;
    return {.position = first, .size = Size{std::max(1, size.x), std::max(1, size.y)}, .figure = std::move(figure)};
}

bool is_upright_box(const std::vector<WorldPoint>& points) {
    const auto are_near = [](WorldPoint one, WorldPoint other) {
        return std::hypot(one.x - other.x, one.y - other.y) < 0.01;
    };
    return points.size() == 4 && std::min(points[2].x, points[2].y) > 0 &&
           std::ranges::equal(points, outline_points(points[2], false), are_near);
}

/// A tileset may say that its shapes were drawn on an isometric cell.
Projection projection_of_shapes(const Element& tileset) {
    const Element* const grid = tileset.child("grid");
    if (grid == nullptr || grid->text("orientation") != "isometric") {
        return {};
    }
    const auto side = [&](std::string_view name) {
        return static_cast<int>(grid->integer(name, 1, limits::image_side, 1));
    };
    return {{GridKind::isometric}, {side("width"), side("height")}, 1};
}

Entity tile_figure(const Element& object, const ObjectArt& art, WorldPoint size, WorldPoint origin, double angle) {
    const WorldRect natural = to_world(art.region.rect);
    size = {size.x > 0 ? size.x : natural.width, size.y > 0 ? size.y : natural.height};
    WorldRect box{(art.region.offset.x / natural.width - art.alignment.x) * size.x,
                  (art.region.offset.y / natural.height - art.alignment.y) * size.y, size.x, size.y};
    if (std::hypot(box.x, box.y) > limits::coordinate) {
        object.fail("its tileset's offset, scaled with the tile, is too large");
    }
    if (art.keeps_shape) {
        const double scale = std::min(size.x / natural.width, size.y / natural.height);
        const WorldPoint fitted{natural.width * scale, natural.height * scale};
        box = {box.center().x - fitted.x / 2, box.center().y - fitted.y / 2, fitted.x, fitted.y};
    }
    return figure_in(box, {.kind = FigureKind::tile, .tile = art.cell}, origin, angle);
}

void paint_figure(Shape& shape, const Entity& figure) {
    const EntityType solid{.behaviour = {.flags = {Flag::solid}}};
    const Rect area = covered_area(figure, solid);
    const std::optional<PixelMask> mask = outline_mask(figure, solid);
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            if (!mask || mask->test(x, y)) {
                shape.pixels[(area.y - shape.area.y + y) * shape.area.width + area.x - shape.area.x + x] = 1;
            }
        }
    }
}

} // namespace

std::vector<WorldPoint> outline_points(WorldPoint size, bool is_round) {
    if (!is_round) {
        return {{0, 0}, {size.x, 0}, size, {0, size.y}};
    }
    constexpr int steps = 24;
    std::vector<WorldPoint> points;
    for (int step = 0; step < steps; ++step) {
        const WorldPoint unit = turned_by({1, 0}, full_turn * step / steps);
        points.push_back({(1 + unit.x) * size.x / 2, (1 + unit.y) * size.y / 2});
    }
    return points;
}

Entity figure_of(const Element& object, WorldPoint offset, const Projection& projection, const ObjectArt* art) {
    const WorldPoint origin = offset + projection.drawn({object.number("x"), object.number("y")});
    const WorldPoint size{object.number("width"), object.number("height")};
    const WorldRect box{std::min(0.0, size.x), std::min(0.0, size.y), std::abs(size.x), std::abs(size.y)};
    const double angle = std::fmod(object.number("rotation"), full_turn);
    const auto through = [&](const std::vector<WorldPoint>& stated, FigureKind kind) {
        const auto points = mapped(stated, [&](WorldPoint point) { return projection.drawn_step(point); });
        return projection.slants() && kind == FigureKind::polygon && is_upright_box(points)
                   ? figure_in({0, 0, points[2].x, points[2].y}, {.kind = FigureKind::rectangle}, origin, angle)
                   : figure_through(points, kind, origin, angle);
    };
    if (art != nullptr) {
        return tile_figure(object, *art, size, origin, angle);
    }
    if (const Element* polygon = object.child("polygon")) {
        return through(points_of(object, *polygon), FigureKind::polygon);
    }
    if (const Element* line = object.child("polyline")) {
        return through(points_of(object, *line), FigureKind::line);
    }
    if (const Element* text = object.child("text")) {
        return figure_in(box, {.kind = FigureKind::note, .text = text->text("text"), .color = text->color("color")},
                         origin, angle);
    }
    if (object.child("point") != nullptr || size == WorldPoint{}) {
        return figure_through({}, FigureKind::point, origin, 0);
    }
    if (object.child("capsule") != nullptr) {
        return through(capsule_points(size), FigureKind::polygon);
    }
    if (projection.slants()) {
        return through(outline_points(size, object.child("ellipse") != nullptr), FigureKind::polygon);
    }
    return figure_in(box, {.kind = object.child("ellipse") != nullptr ? FigureKind::ellipse : FigureKind::rectangle},
                     origin, angle);
}

std::optional<Shape> collision_shape(const Element& tile, const Element& tileset, Rect art, Allowance& allowance) {
    const Element* const group = tile.child("objectgroup");
    if (group == nullptr) {
        return std::nullopt;
    }
    const Projection projection = projection_of_shapes(tileset);
    const Point corner{art.x, projection.slants() ? art.bottom() - projection.tile.height : art.y};
    Shape shape{.kind = ShapeKind::painted};
    std::vector<Entity> figures;
    for (const Element* object : group->all("object")) {
        Entity entity = figure_of(*object, to_world(corner), projection);
        if (entity.figure.kind == FigureKind::line && entity.figure.corners.front() == entity.figure.corners.back()) {
            entity.figure.kind = FigureKind::polygon;
        }
        if (entity.figure.kind != FigureKind::point && entity.figure.kind != FigureKind::note) {
            shape.area = shape.area.joined(covered_area(entity, {}));
            figures.push_back(std::move(entity));
        }
    }
    if (std::max(shape.area.width, shape.area.height) > limits::mask_side) {
        tile.fail(fmt::format("its collision shapes span more than the limit of {} pixels", limits::mask_side));
    }
    // A pixel is a byte here, and several more on the way to the tileset's file.
    constexpr std::int64_t bytes_per_pixel = 8;
    allowance.spend(bytes_per_pixel * shape.area.width * shape.area.height, tile);
    for (const Entity& figure : figures) {
        const Rect area = covered_area(figure, {});
        allowance.spend(bytes_per_pixel * area.width * area.height, tile);
    }
    shape.pixels.resize(static_cast<std::size_t>(shape.area.width) * shape.area.height);
    for (const Entity& figure : figures) {
        paint_figure(shape, figure);
    }
    const auto covered = std::count(shape.pixels.begin(), shape.pixels.end(), 1);
    if (covered == 0) {
        return std::nullopt;
    }
    return covered == std::ssize(shape.pixels) ? Shape{.kind = ShapeKind::rectangle, .area = shape.area} : shape;
}

} // namespace ledge::editor::tiled_import
