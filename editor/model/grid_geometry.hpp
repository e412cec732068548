// Where a grid's cells lie in pixels, which of them touch, and the order in which they are drawn.
#pragma once

#include "model/cell_set.hpp"
#include "model/grid.hpp"

#include <ledge/grid.hpp>

#include <array>

namespace ledge::editor {

/// The core's Lattice at a place, in the editor's types. That explains straight coordinates, in which every step and
/// every stamp is measured.
struct GridGeometry {
    /// The steps to the cells above, below, left and right of one, as it is stored.
    static constexpr std::array<CellPoint, 4> neighbours{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

    Size cell_size;
    Point origin; ///< The top left of the grid's picture.
    GridShape shape;
    Size size; ///< Columns and rows. It matters only where the grid is not orthogonal.

    [[nodiscard]] bool is_orthogonal() const { return shape.is_orthogonal(); }
    [[nodiscard]] Lattice lattice() const { return {shape, cell_size, size}; }
    [[nodiscard]] GridGeometry at_origin() const { return {cell_size, {}, shape, size}; }

    [[nodiscard]] CellPoint cell_at(Point pixel) const {
        return is_orthogonal() ? whole_cells(pixel - origin) : as_cell(lattice().cell_at(pixel - origin));
    }
    [[nodiscard]] CellPoint cell_at(WorldPoint point) const { return cell_at(pixel_at(point)); }

    /// Every cell that the area touches and, unless the grid is orthogonal, some around them.
    [[nodiscard]] CellRect cells_in(WorldRect area) const;
    [[nodiscard]] CellRect cells_in(Rect area) const { return cells_in(to_box(area)); }

    /// The columns and rows that it takes to cover so many pixels with rectangles.
    [[nodiscard]] Size cells_covering(Size pixels) const {
        return {ceil_divide(pixels.width, cell_size.width), ceil_divide(pixels.height, cell_size.height)};
    }

    [[nodiscard]] CellPoint straight(CellPoint place) const {
        return shape.is_staggered() ? as_cell(lattice().straight({place.x, place.y})) : place;
    }
    [[nodiscard]] CellPoint stored(CellPoint straight) const {
        return shape.is_staggered() ? as_cell(lattice().stored({straight.x, straight.y})) : straight;
    }
    [[nodiscard]] CellSet straight(const CellSet& cells) const;
    [[nodiscard]] CellSet stored(const CellSet& cells) const;
    /// Around the straight coordinates of those cells.
    [[nodiscard]] CellRect straight_bounds(CellRect cells) const;
    /// How many columns or rows a straight step of one, diagonal or not, can cross.
    [[nodiscard]] int lines_in_a_step() const { return shape.is_staggered() ? 2 : 1; }

    /// To the cells that share a side with one, clockwise.
    [[nodiscard]] std::vector<CellPoint> steps() const;
    [[nodiscard]] CellPoint beside(CellPoint place, CellPoint step) const { return stored(straight(place) + step); }

    /// The pixels that a step moves by, and back: rounding down between rectangles, and else to the nearest.
    [[nodiscard]] Point distance(CellPoint step) const {
        return is_orthogonal() ? Point{step.x * cell_size.width, step.y * cell_size.height}
                               : lattice().distance({step.x, step.y});
    }
    [[nodiscard]] CellPoint whole_cells(Point pixels) const {
        return is_orthogonal()
                   ? CellPoint{floor_divide(pixels.x, cell_size.width), floor_divide(pixels.y, cell_size.height)}
                   : as_cell(lattice().nearest_step(pixels));
    }

    /// The top left of a cell's box, from that of the grid. A placed tile that lies just in the cell has this position.
    [[nodiscard]] Point corner_of(CellPoint place) const { return lattice().corner_of({place.x, place.y}); }
    /// The cell that a tile with that position lies most in.
    [[nodiscard]] CellPoint home_of(Point position) const {
        return is_orthogonal() ? whole_cells(position + Point{cell_size.width / 2, cell_size.height / 2})
                               : as_cell(lattice().home_of(position));
    }

    [[nodiscard]] Rect cell_box(CellPoint place) const {
        const Point corner = origin + corner_of(place);
        return {corner.x, corner.y, cell_size.width, cell_size.height};
    }
    [[nodiscard]] Point middle_of(CellPoint place) const { return origin + lattice().middle_of({place.x, place.y}); }
    /// Around those cells.
    [[nodiscard]] Rect pixels_of(CellRect area) const {
        return is_orthogonal() ? tile_box(area.origin(), area)
                               : lattice().pixels_of({area.x, area.y, area.width, area.height}).moved(origin);
    }
    /// What the art of a tile stands in, which is held by `place` and covers `area`.
    [[nodiscard]] Rect tile_box(CellPoint place, CellRect area) const {
        const Rect held = cell_box(place);
        return {held.x + (area.x - place.x) * held.width, held.y + (area.y - place.y) * held.height,
                area.width * held.width, area.height * held.height};
    }
    /// The pixels of a block of cells that starts at (0, 0), such as a level or a large tile.
    [[nodiscard]] Rect block_box(Size cells) const { return pixels_of({0, 0, cells.width, cells.height}); }

    /// Where something stands in a cell: the middle of its lower side or, in any but a rectangle, below its middle.
    [[nodiscard]] Point foot_of(CellPoint place) const {
        return is_orthogonal() ? Point{cell_box(place).center().x, cell_box(place).bottom()}
                               : middle_of(place) + Point{0, cell_size.height / 4};
    }

    /// A stamp is an orthogonal grid of straight coordinates. These take a pixel to that grid, and back.
    [[nodiscard]] Point to_stamp(Point pixel) const;
    [[nodiscard]] Point from_stamp(Point pixel) const;

    /// The lines between those cells and the others.
    [[nodiscard]] std::vector<std::array<Point, 2>> outline_of(const CellSet& cells) const;

    /// Calls visit(CellPoint, Cell) from back to front, for each tile whose cell is within `reach` cells of `view`.
    template <class Visit>
    void for_each_drawn(const Grid& cells, WorldRect view, int reach, Visit visit) const {
        if (is_orthogonal()) {
            cells.for_each_in(cells_in(view).grown(reach), visit);
            return;
        }
        for (const Drawn& one : drawn_in_order(cells, view, reach)) {
            visit(one.place, one.cell);
        }
    }

    bool operator==(const GridGeometry& other) const {
        return cell_size == other.cell_size && origin == other.origin && shape == other.shape;
    }

private:
    static CellPoint as_cell(Point point) { return {point.x, point.y}; }

    struct Drawn {
        Point corner;
        CellPoint place;
        Cell cell;
    };
    [[nodiscard]] std::vector<Drawn> drawn_in_order(const Grid& cells, WorldRect view, int reach) const;
};

} // namespace ledge::editor
