#include "model/entities/entity.hpp"

namespace ledge::editor {

const EntityType& figure_type(FigureKind kind) {
    constexpr Color plain = Color::rgb(0xd9e1f2);
    static const std::array<EntityType, figure_kind_names.size()> types{{
        {},
        {.name = "Rectangle", .color = plain},
        {.name = "Ellipse", .color = plain},
        {.name = "Polygon", .color = plain},
        {.name = "Line", .color = plain},
        {.name = "Point", .size = {1, 1}, .color = Color::rgb(0xff8a5c)},
        {.name = "Note", .color = Color::rgb(0xffe38a)},
        {.name = "Free tile"},
    }};
    return types[static_cast<std::size_t>(kind)];
}

Rect bounds_of(const Entity& entity, const EntityType& type) {
    if (!entity.figure.has_corners() || entity.figure.corners.empty()) {
        const Size size = entity.size.value_or(type.size);
        return {entity.position.x, entity.position.y, size.width, size.height};
    }
    Rect pixels;
    for (const Point corner : entity.figure.corners) {
        pixels = pixels.joined(spanning(corner, corner));
    }
    // Corners lie between pixels, and a level line still needs a box.
    return Rect{pixels.x, pixels.y, std::max(1, pixels.width - 1), std::max(1, pixels.height - 1)}.moved(
        entity.position);
}

} // namespace ledge::editor
