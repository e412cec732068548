#include "edit/grid_turns.hpp"

#include "edit/level_edits.hpp"
#include "model/entities/entity_fields.hpp"

namespace ledge::editor {
namespace {

GridTurn one_side_clockwise(const GridShape& shape) {
    if (shape.kind != GridKind::hexagonal) {
        return {{0, 1}, {-1, 0}};
    }
    return shape.by_columns ? GridTurn{{1, 1}, {-1, 0}} : GridTurn{{0, 1}, {-1, 1}};
}

void turn_entity(Entity& entity, const Project& project, const GridGeometry& grid, const GridTurn& turn,
                 CellRect kept) {
    const Point middle = middle_of(project, entity);
    Path path = entity.path;
    for (Waypoint& waypoint : path.waypoints) {
        const CellPoint step = grid.whole_cells({waypoint.x, waypoint.y});
        const Point turned =
            grid.distance(turn(step)) + oriented_step(Point{waypoint.x, waypoint.y} - grid.distance(step), turn.art);
        waypoint.x = turned.x;
        waypoint.y = turned.y;
    }
    orient_entity(entity, project.type_of(entity), bounds_of(entity, project.type_of(entity)), turn.art);
    entity.path = std::move(path);
    // It goes on standing where it stood in its cell.
    const GridGeometry plain{grid.cell_size};
    const CellPoint place = plain.cell_at(middle);
    Point within = middle - plain.corner_of(place);
    within.x = turn.art.flip_x ? std::min(plain.cell_size.width - within.x, plain.cell_size.width - 1) : within.x;
    const Point target = plain.corner_of(turn(place) - kept.origin()) + within;
    shift_entity(entity, target - middle_of(project, entity));
}

} // namespace

CellRect GridTurn::bounds_of(CellRect cells) const {
    CellRect bounds;
    for (const int row : {cells.y, cells.bottom() - 1}) {
        for (const int column : {cells.x, cells.right() - 1}) {
            bounds = bounds.joined(spanning((*this)({column, row}), (*this)({column, row})));
        }
    }
    return bounds;
}

GridTurn turn_on(const GridShape& shape, Orientation orientation) {
    if (orientation.swap_axes) {
        const GridTurn forward = one_side_clockwise(shape);
        return orientation == turn_clockwise ? forward
                                             : GridTurn{{forward.y.y, -forward.x.y}, {-forward.y.x, forward.x.x}};
    }
    const int across = orientation.flip_x ? -1 : 1;
    const int down = orientation.flip_y ? -1 : 1;
    if (shape.is_orthogonal() || shape.kind == GridKind::oblique) {
        return {{across, 0}, {0, down}, orientation};
    }
    // The two axes are each other's mirror images.
    return across == down ? GridTurn{{down, 0}, {0, down}, orientation} : GridTurn{{0, down}, {down, 0}, orientation};
}

CellSet filled_cells(const Project& project, const Excerpt& excerpt) {
    std::vector<CellSet::Run> runs;
    for (const Layer& layer : excerpt.layers) {
        layer.cells.for_each_in(layer.cells.bounds(), [&](CellPoint place, Cell) { add_cell(runs, place); });
        for (const PlacedTile& tile : *layer.placed) {
            add_cell(runs, excerpt.geometry().home_of(tile.position));
        }
        for (const Entity& entity : layer.entities) {
            add_cell(runs, excerpt.geometry().cell_at(middle_of(project, entity)));
        }
    }
    return CellSet(std::move(runs));
}

Excerpt turned_on(const Project& project, const Excerpt& excerpt, const GridGeometry& grid, const GridTurn& turn,
                  CellRect kept) {
    const GridGeometry plain = excerpt.geometry();
    Excerpt result = excerpt;
    result.size = kept.size();
    for (const Layer& layer : excerpt.layers) {
        Layer& turned = result.layers.edit(layer.id);
        turned.cells = Grid(layer.has_cells() ? kept.size() : Size{});
        layer.cells.for_each_in(layer.cells.bounds(), [&](CellPoint place, Cell cell) {
            turned.cells.set(turn(place) - kept.origin(), cell.turned(turn.art));
        });
        turned.placed = {};
        for (const PlacedTile& tile : *layer.placed) {
            const CellPoint home = plain.home_of(tile.position);
            turned.placed.edit().push_back({tile.cell.turned(turn.art),
                                            plain.corner_of(turn(home) - kept.origin()) +
                                                oriented_step(tile.position - plain.corner_of(home), turn.art),
                                            tile.opacity});
        }
        for (const Entity& entity : layer.entities) {
            turn_entity(turned.entities.edit(entity.id), project, {excerpt.tile_size, {}, grid.shape}, turn, kept);
        }
    }
    return result;
}

} // namespace ledge::editor
