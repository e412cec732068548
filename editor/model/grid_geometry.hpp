// Where a grid's cells lie in pixels, which of them touch, and the order in which they are drawn.
#pragma once

#include "model/grid.hpp"

#include <array>

namespace ledge::editor {

struct GridGeometry {
    /// The steps to the cells that share a side with one: above, below, left and right.
    static constexpr std::array<CellPoint, 4> neighbours{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

    Size cell_size;
    Point origin; ///< The top left of cell (0, 0).

    [[nodiscard]] CellPoint cell_at(Point pixel) const { return whole_cells(pixel - origin); }
    [[nodiscard]] CellPoint cell_at(WorldPoint point) const { return cell_at(pixel_at(point)); }

    /// Every cell that the area touches.
    [[nodiscard]] CellRect cells_in(WorldRect area) const {
        const WorldPoint last{std::ceil(area.right()) - 1, std::ceil(area.bottom()) - 1};
        return spanning(cell_at(area.origin()), cell_at(last));
    }
    [[nodiscard]] CellRect cells_in(Rect area) const { return cells_in(to_box(area)); }

    /// The columns and rows that it takes to cover so many pixels.
    [[nodiscard]] Size cells_covering(Size pixels) const {
        return {ceil_divide(pixels.width, cell_size.width), ceil_divide(pixels.height, cell_size.height)};
    }

    /// The pixels that a step of so many cells moves by, and back, rounding down.
    [[nodiscard]] Point distance(CellPoint step) const { return {step.x * cell_size.width, step.y * cell_size.height}; }
    [[nodiscard]] CellPoint whole_cells(Point pixels) const {
        return {floor_divide(pixels.x, cell_size.width), floor_divide(pixels.y, cell_size.height)};
    }

    [[nodiscard]] Rect pixels_of(CellRect area) const {
        const Point corner = origin + distance(area.origin());
        return {corner.x, corner.y, area.width * cell_size.width, area.height * cell_size.height};
    }
    [[nodiscard]] Rect cell_box(CellPoint place) const { return pixels_of({place.x, place.y, 1, 1}); }
    /// The pixels of a block of cells that starts at (0, 0), such as a level or a large tile.
    [[nodiscard]] Rect block_box(Size cells) const { return pixels_of({0, 0, cells.width, cells.height}); }

    /// Where something stands in a cell: the middle of its lower side.
    [[nodiscard]] Point foot_of(CellPoint place) const {
        const Rect box = cell_box(place);
        return {box.center().x, box.bottom()};
    }

    /// The ends of the part of these cells' outline that faces one of the `neighbours`.
    [[nodiscard]] std::array<Point, 2> side_of(CellRect cells, CellPoint facing) const {
        const Rect box = pixels_of(cells);
        return {{{facing.x > 0 ? box.right() : box.x, facing.y > 0 ? box.bottom() : box.y},
                 {facing.x < 0 ? box.x : box.right(), facing.y < 0 ? box.y : box.bottom()}}};
    }

    /// Calls visit(CellPoint, Cell) from back to front, for each tile whose cell is within `reach` cells of `view`.
    template <class Visit>
    void for_each_drawn(const Grid& cells, WorldRect view, int reach, Visit visit) const {
        cells.for_each_in(cells_in(view).grown(reach), visit);
    }

    bool operator==(const GridGeometry&) const = default;
};

} // namespace ledge::editor
