#include "edit/templates/grid_choices.hpp"

#include "base/lists.hpp"

namespace ledge::editor {
namespace {

constexpr std::array<GridChoice, 6> all_grid_choices{{
    {"orthogonal", "Squares", GridKind::orthogonal, false, {16, 16}},
    {"isometric", "Isometric", GridKind::isometric, false, {32, 16}},
    {"staggered", "Staggered isometric", GridKind::staggered, false, {32, 16}},
    {"pointy-hexagons", "Hexagons, pointy", GridKind::hexagonal, false, {28, 32}},
    {"flat-hexagons", "Hexagons, flat", GridKind::hexagonal, true, {32, 28}},
    {"oblique", "Oblique", GridKind::oblique, false, {16, 16}},
}};

int even_part(int length) {
    return std::max(2, length - length % 2);
}

} // namespace

GridShape GridChoice::shape_for(Size tile) const {
    const int length = by_columns ? tile.width : tile.height;
    return {.kind = kind,
            .by_columns = by_columns,
            .side = kind == GridKind::hexagonal ? length - 2 * (length / 4) : 0,
            .skew = {kind == GridKind::oblique ? tile.width / 2 : 0, 0}};
}

Size GridChoice::cell_under(Size art) const {
    if (kind == GridKind::orthogonal || kind == GridKind::oblique) {
        return art;
    }
    const int width = even_part(art.width);
    return {width, even_part(std::min(art.height, ceil_divide(width * usual_tile.height, usual_tile.width)))};
}

std::span<const GridChoice> grid_choices() {
    return all_grid_choices;
}

const GridChoice& choice_of(const GridShape& shape) {
    return *first_where(all_grid_choices, [&](const GridChoice& choice) {
        return choice.kind == shape.kind &&
               (shape.kind != GridKind::hexagonal || choice.by_columns == shape.by_columns);
    });
}

Movement movement_for(const GridShape& shape, Size tile) {
    constexpr double share_of_a_cell = 0.375;
    Movement movement = find_preset("top_down")->movement;
    if (shape.is_orthogonal()) {
        return movement;
    }
    movement.player_width = share_of_a_cell;
    movement.player_height = share_of_a_cell;
    if (shape.kind == GridKind::isometric || shape.kind == GridKind::staggered) {
        // A diamond's box is two steps across.
        movement.run_speed /= 2;
        movement.dash_speed /= 2;
    }
    movement.camera_width = std::max(1.0, std::round(movement.camera_width * tile.height / tile.width));
    return movement;
}

void suit_movement_to_grid(Level& level, const Project& project) {
    if (level.grid.is_orthogonal() || level.grid.kind == project.grid.kind) {
        return;
    }
    const Movement wanted = movement_for(level.grid, level.tile_size);
    for (const Setting& setting : movement_settings()) {
        if (setting.applies_to(wanted.mode) && setting.get(wanted) != setting.get(project.movement)) {
            level.movement[std::string(setting.key)] = setting.get(wanted);
        }
    }
}

} // namespace ledge::editor
