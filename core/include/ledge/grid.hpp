// Where the cells of each kind of grid lie in pixels, and which of them touch.
#pragma once

#include <ledge/geometry.hpp>
#include <ledge/pixel_mask.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

enum class GridKind : std::uint8_t { orthogonal, isometric, staggered, hexagonal, oblique };
inline constexpr std::array<std::string_view, 5> grid_kind_names{"orthogonal", "isometric", "staggered", "hexagonal",
                                                                 "oblique"};

struct GridShape {
    GridKind kind = GridKind::orthogonal;

    // On a staggered or a hexagonal grid, every other row lies half a cell to the right, or column half a cell lower.
    bool by_columns = false; ///< Its hexagons then have flat tops.
    bool even = false;       ///< Those that are moved are the even ones, counted from 0.
    int side = 0;            ///< Pixels: the length of a hexagon's upright sides, or of its flat ones.

    Area::Corner skew; ///< On an oblique grid, the pixels by which each row moves right and each column down.

    [[nodiscard]] bool is_orthogonal() const { return kind == GridKind::orthogonal; }
    [[nodiscard]] bool is_staggered() const { return kind == GridKind::staggered || kind == GridKind::hexagonal; }

    bool operator==(const GridShape&) const = default;
};

/// A grid whose picture has its top left at pixel (0, 0). Each cell has a box of `cell_size` that its art stands in.
///
/// Cells are stored by column and row. Their *straight* coordinates are the same, except where lines are staggered:
/// there they count down to the right and down to the left, so that a step means the same from every cell.
struct Lattice {
    using Point = Area::Corner;

    GridShape shape;
    Extent cell_size{16, 16};
    Extent size{1, 1}; ///< Columns and rows.

    /// Why there can be no such grid, or nothing.
    [[nodiscard]] std::string fault() const;

    /// The top left of a cell's box.
    [[nodiscard]] Point corner_of(Point cell) const {
        return shape.is_orthogonal() ? Point{cell.x * cell_size.width, cell.y * cell_size.height}
                                     : slanted_corner(cell);
    }
    [[nodiscard]] Point middle_of(Point cell) const;
    /// Every pixel belongs to one cell, which may lie outside the grid.
    [[nodiscard]] Point cell_at(Point pixel) const;
    /// The cell that a box with that top left lies most in.
    [[nodiscard]] Point home_of(Point corner) const { return cell_at(corner + middle_of({}) - corner_of({})); }

    /// Around the outlines and the boxes of those cells.
    [[nodiscard]] Area pixels_of(const Area& cells) const;
    /// Of the whole picture.
    [[nodiscard]] Extent pixels() const;
    /// At least those cells from whose corner `reach` overlaps `pixels`.
    [[nodiscard]] Area cells_reaching(const Area& reach, const Area& pixels) const;

    /// A cell's corners, clockwise and from the top left of its box.
    [[nodiscard]] std::vector<Point> outline() const;
    /// The same as pixels.
    [[nodiscard]] PixelMask mask() const;
    /// The straight steps to the cells that share a side with one. Each side starts at that corner of the outline.
    [[nodiscard]] std::span<const Point> steps() const;

    [[nodiscard]] Point straight(Point cell) const;
    [[nodiscard]] Point stored(Point straight) const;
    /// The pixels of a straight step, and the step that comes nearest to so many.
    [[nodiscard]] Point distance(Point step) const;
    [[nodiscard]] Point nearest_step(Point pixels) const;

    /// Whether a row of cells is also a row on the screen. If not, cells are drawn in the order of their corners.
    [[nodiscard]] bool is_drawn_by_rows() const {
        return shape.kind != GridKind::isometric && !(shape.is_staggered() && shape.by_columns);
    }
    /// Puts things that are listed row by row into the order of drawing. `corner` is the member with their cell's.
    template <class Thing>
    void sort_for_drawing(std::vector<Thing>& things, Point Thing::* corner) const {
        if (!is_drawn_by_rows()) {
            std::ranges::sort(things, {},
                              [&](const Thing& one) { return std::pair((one.*corner).y, (one.*corner).x); });
        }
    }

    bool operator==(const Lattice&) const = default;

private:
    [[nodiscard]] Point slanted_corner(Point cell) const;
};

} // namespace ledge
