#include "model/grid_geometry.hpp"

#include "base/lists.hpp"

namespace ledge::editor {

CellRect GridGeometry::cells_in(WorldRect area) const {
    const Point first = pixel_at(area.origin());
    const Point last = pixel_at({std::ceil(area.right()) - 1, std::ceil(area.bottom()) - 1});
    if (is_orthogonal()) {
        return spanning(cell_at(first), cell_at(last));
    }
    const Rect own = pixels_of({0, 0, 1, 1}).moved(Point{} - cell_box({}).origin());
    const Rect cells = lattice().cells_reaching(own, spanning(first - origin, last - origin));
    return {cells.x, cells.y, cells.width, cells.height};
}

CellSet GridGeometry::straight(const CellSet& cells) const {
    return shape.is_staggered() ? cells.carried([this](CellPoint place) { return straight(place); }) : cells;
}

CellSet GridGeometry::stored(const CellSet& cells) const {
    return shape.is_staggered() ? cells.carried([this](CellPoint place) { return stored(place); }) : cells;
}

CellRect GridGeometry::straight_bounds(CellRect cells) const {
    if (!shape.is_staggered() || cells.empty()) {
        return cells;
    }
    CellRect bounds;
    for (const int y : {cells.y, cells.bottom() - 1}) {
        for (const int x : {cells.x, cells.right() - 1}) {
            bounds = bounds.joined(spanning(straight(CellPoint{x, y}), straight(CellPoint{x, y})));
        }
    }
    return bounds;
}

std::vector<CellPoint> GridGeometry::steps() const {
    return mapped(lattice().steps(), as_cell);
}

Point GridGeometry::to_stamp(Point pixel) const {
    if (is_orthogonal()) {
        return pixel - origin;
    }
    const CellPoint place = cell_at(pixel);
    const Rect box = GridGeometry{cell_size}.cell_box(straight(place));
    const Point inside = box.center() + (pixel - middle_of(place));
    return {std::clamp(inside.x, box.x, box.right() - 1), std::clamp(inside.y, box.y, box.bottom() - 1)};
}

Point GridGeometry::from_stamp(Point pixel) const {
    const GridGeometry plain{cell_size};
    const CellPoint place = plain.cell_at(pixel);
    return middle_of(stored(place)) + (pixel - plain.middle_of(place));
}

std::vector<std::array<Point, 2>> GridGeometry::outline_of(const CellSet& cells) const {
    const std::vector<Point> corners = lattice().outline();
    const std::vector<CellPoint> sides = steps();
    const CellSet shape_of_cells = straight(cells);
    std::vector<std::array<Point, 2>> lines;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const auto add = [&](CellPoint first, CellPoint last) {
            lines.push_back({cell_box(stored(first)).origin() + corners[side],
                             cell_box(stored(last)).origin() + corners[(side + 1) % sides.size()]});
        };
        const CellSet rim = shape_of_cells.without(shape_of_cells.moved(CellPoint{} - sides[side]));
        if (shape.kind == GridKind::hexagonal) {
            rim.for_each([&](CellPoint place) { add(place, place); });
            continue;
        }
        for (const CellRect& strip : rim.rectangles()) {
            const CellPoint last{strip.right() - 1, strip.bottom() - 1};
            const bool runs_forward = side < sides.size() / 2;
            add(runs_forward ? strip.origin() : last, runs_forward ? last : strip.origin());
        }
    }
    return lines;
}

std::vector<GridGeometry::Drawn> GridGeometry::drawn_in_order(const Grid& cells, WorldRect view, int reach) const {
    const WorldRect near = view.grown(reach * std::min(cell_size.width, cell_size.height));
    std::vector<Drawn> found;
    cells.for_each_in(cells_in(near), [&](CellPoint place, Cell cell) {
        if (const Rect box = cell_box(place); to_world(box).overlaps(near)) {
            found.push_back({box.origin(), place, cell});
        }
    });
    lattice().sort_for_drawing(found, &Drawn::corner);
    return found;
}

} // namespace ledge::editor
