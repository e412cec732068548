#include <ledge/grid.hpp>

#include "world/arithmetic.hpp"

namespace ledge {
namespace {

using GridPoint = Lattice::Point;

GridPoint transposed(GridPoint point) {
    return {point.y, point.x};
}

/// Of a staggered grid, with rows in place of any columns.
struct Rows {
    explicit Rows(const Lattice& grid)
        : size(grid.shape.by_columns ? GridPoint{grid.cell_size.height, grid.cell_size.width}
                                     : GridPoint{grid.cell_size.width, grid.cell_size.height}),
          half(size.x / 2),
          tip((size.y - grid.shape.side) / 2),
          pitch(size.y - tip),
          even(grid.shape.even) {}

    [[nodiscard]] int shift_of(int row) const { return (row % 2 == 0) == even ? half : 0; }

    [[nodiscard]] GridPoint cell_at(GridPoint pixel) const {
        int row = detail::floor_quotient(pixel.y, pitch);
        const int column = detail::floor_quotient(pixel.x - shift_of(row), size.x);
        const GridPoint within{pixel.x - shift_of(row) - column * size.x, pixel.y - row * pitch};
        const bool is_above_the_tip = (2 * within.y + 1) * half < tip * std::abs(2 * within.x + 1 - size.x);
        row -= is_above_the_tip ? 1 : 0;
        return {detail::floor_quotient(pixel.x - shift_of(row), size.x), row};
    }

    GridPoint size;
    int half;
    int tip; ///< How far a cell's point reaches in between those of the row before.
    int pitch;
    bool even;
};

/// The pixels of one straight step in x, and of one in y.
struct Axes {
    GridPoint x;
    GridPoint y;

    [[nodiscard]] std::int64_t area() const { return std::int64_t{x.x} * y.y - std::int64_t{x.y} * y.x; }

    /// The whole steps in half that many pixels.
    [[nodiscard]] GridPoint steps_in_halves(std::int64_t across, std::int64_t down) const {
        const auto whole = [divisor = 2 * area()](std::int64_t value) {
            return static_cast<int>(value / divisor - (value % divisor < 0 ? 1 : 0));
        };
        return {whole(across * y.y - down * y.x), whole(down * x.x - across * x.y)};
    }
};

Axes axes_of(const Lattice& grid) {
    const auto [width, height] = grid.cell_size;
    if (grid.shape.is_staggered()) {
        const Rows rows(grid);
        const GridPoint pitch =
            grid.shape.by_columns ? GridPoint{rows.pitch, rows.half} : GridPoint{rows.half, rows.pitch};
        return {pitch, {-pitch.x, pitch.y}};
    }
    if (grid.shape.kind == GridKind::isometric) {
        return {{width / 2, height / 2}, {-width / 2, height / 2}};
    }
    return {{width, grid.shape.skew.y}, {grid.shape.skew.x, height}};
}

/// Where a cell's outline begins, from the top left of its box, unless the grid is staggered.
GridPoint first_vertex(const Lattice& grid) {
    return {grid.shape.kind == GridKind::isometric ? grid.cell_size.width / 2 : -grid.shape.skew.x, 0};
}

Area box_around(std::span<const GridPoint> points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &GridPoint::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &GridPoint::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

/// Of a cell's outline and its box.
Area cell_extent(const Lattice& grid) {
    const GridPoint skew = grid.shape.skew;
    return {std::min(0, -skew.x), std::min(0, skew.y), grid.cell_size.width + std::abs(skew.x),
            grid.cell_size.height + std::abs(skew.y)};
}

} // namespace

std::string Lattice::fault() const {
    const auto [width, height] = cell_size;
    if ((shape.kind != GridKind::hexagonal && shape.side != 0) ||
        (shape.kind != GridKind::oblique && shape.skew != Point{}) ||
        (!shape.is_staggered() && (shape.by_columns || shape.even))) {
        return "the grid has a setting that belongs to another kind of grid";
    }
    if (shape.kind == GridKind::oblique) {
        const bool is_gentle = shape.skew.x >= -width && shape.skew.x <= width && shape.skew.y >= -height &&
                               shape.skew.y <= height && axes_of(*this).area() > 0;
        return is_gentle ? "" : "an oblique grid's skew can be at most a tile each way, and not in both at once";
    }
    const Rows rows(Lattice{{.by_columns = shape.by_columns}, cell_size});
    if (shape.side < 0 || shape.side > rows.size.y) {
        return "a hexagon's side cannot be longer than its tile";
    }
    const bool halves = rows.size.x % 2 == 0 && (rows.size.y - shape.side) % 2 == 0;
    return shape.is_orthogonal() || halves ? ""
           : shape.kind == GridKind::hexagonal
               ? "a hexagon must be an even number of pixels across, and its points must be equally long"
               : "a diamond must be an even number of pixels wide and high";
}

Lattice::Point Lattice::slanted_corner(Point cell) const {
    const Axes axes = axes_of(*this);
    Point first;
    if (!shape.is_staggered()) {
        first = Point{-std::min(0, axes.y.x * size.height), -std::min(0, axes.x.y * size.width)} - first_vertex(*this);
    } else if (shape.even) {
        first = shape.by_columns ? Point{0, axes.x.y} : Point{axes.x.x, 0};
    }
    return first + distance(straight(cell));
}

Lattice::Point Lattice::middle_of(Point cell) const {
    return corner_of(cell) + Point{(cell_size.width - shape.skew.x) / 2, (cell_size.height + shape.skew.y) / 2};
}

Lattice::Point Lattice::cell_at(Point pixel) const {
    if (shape.is_staggered()) {
        return shape.by_columns ? transposed(Rows(*this).cell_at(transposed(pixel))) : Rows(*this).cell_at(pixel);
    }
    const Point from_first = pixel - corner_of({}) - first_vertex(*this);
    return axes_of(*this).steps_in_halves(2 * std::int64_t{from_first.x} + 1, 2 * std::int64_t{from_first.y} + 1);
}

Area Lattice::pixels_of(const Area& cells) const {
    if (cells.empty()) {
        return {};
    }
    // Where lines are staggered, the second may reach further than the first.
    const Point second{std::min(cells.x + 1, cells.right() - 1), std::min(cells.y + 1, cells.bottom() - 1)};
    Area area;
    for (const int y : {cells.y, second.y, cells.bottom() - 1}) {
        for (const int x : {cells.x, second.x, cells.right() - 1}) {
            area = area.joined(cell_extent(*this).moved(corner_of({x, y})));
        }
    }
    return area;
}

Extent Lattice::pixels() const {
    const Area area = pixels_of({0, 0, size.width, size.height});
    return {area.right(), area.bottom()};
}

Area Lattice::cells_reaching(const Area& reach, const Area& pixels) const {
    // The corners of those cells lie from here to there, both included.
    const Point least{pixels.x - reach.right() + 1, pixels.y - reach.bottom() + 1};
    const Point most{pixels.right() - 1 - reach.x, pixels.bottom() - 1 - reach.y};
    std::array<Point, 4> ends{least, {most.x, least.y}, {least.x, most.y}, most};
    if (shape.is_staggered()) {
        const Rows rows(*this);
        const Point low = shape.by_columns ? transposed(least) : least;
        const Point high = shape.by_columns ? transposed(most) : most;
        const Point first{detail::floor_quotient(low.x - rows.half - 1, rows.size.x) + 1,
                          detail::floor_quotient(low.y - 1, rows.pitch) + 1};
        const Point count =
            Point{detail::floor_quotient(high.x, rows.size.x), detail::floor_quotient(high.y, rows.pitch)} - first +
            Point{1, 1};
        return shape.by_columns ? Area{first.y, first.x, count.y, count.x} : Area{first.x, first.y, count.x, count.y};
    }
    const Axes axes = axes_of(*this);
    const Point origin = corner_of({});
    for (Point& end : ends) {
        end = axes.steps_in_halves(2 * std::int64_t{end.x - origin.x}, 2 * std::int64_t{end.y - origin.y});
    }
    const Area cells = box_around(ends);
    return {cells.x, cells.y, cells.width + 1, cells.height + 1};
}

std::vector<Lattice::Point> Lattice::outline() const {
    const auto [width, height] = cell_size;
    if (shape.kind != GridKind::hexagonal) {
        const Axes axes = axes_of(*this);
        const Point first = shape.is_staggered() ? Point{width / 2, 0} : first_vertex(*this);
        return {first, first + axes.x, first + axes.x + axes.y, first + axes.y};
    }
    const int tip = Rows(*this).tip;
    if (shape.by_columns) {
        return {{tip, 0}, {width - tip, 0}, {width, height / 2}, {width - tip, height}, {tip, height}, {0, height / 2}};
    }
    return {{width / 2, 0}, {width, tip}, {width, height - tip}, {width / 2, height}, {0, height - tip}, {0, tip}};
}

PixelMask Lattice::mask() const {
    const Area extent = cell_extent(*this);
    if (shape.is_orthogonal()) {
        return PixelMask(extent);
    }
    const Point corner = corner_of({});
    std::vector<std::uint8_t> pixels;
    for (int y = extent.y; y < extent.bottom(); ++y) {
        for (int x = extent.x; x < extent.right(); ++x) {
            pixels.push_back(cell_at(corner + Point{x, y}) == Point{} ? 1 : 0);
        }
    }
    return {extent, pixels};
}

std::span<const Lattice::Point> Lattice::steps() const {
    static constexpr std::array<Point, 4> of_four{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    static constexpr std::array<Point, 6> of_pointy{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};
    static constexpr std::array<Point, 6> of_flat{{{-1, -1}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}}};
    if (shape.kind != GridKind::hexagonal) {
        return of_four;
    }
    return shape.by_columns ? of_flat : of_pointy;
}

Lattice::Point Lattice::straight(Point cell) const {
    if (!shape.is_staggered()) {
        return cell;
    }
    const Point in_rows = shape.by_columns ? transposed(cell) : cell;
    const int along = in_rows.x - detail::floor_quotient(in_rows.y + (shape.even ? 1 : 0), 2);
    return {along + in_rows.y, shape.by_columns ? along : -along};
}

Lattice::Point Lattice::stored(Point straight) const {
    if (!shape.is_staggered()) {
        return straight;
    }
    const int along = shape.by_columns ? straight.y : -straight.y;
    const int line = straight.x - along;
    const Point in_rows{along + detail::floor_quotient(line + (shape.even ? 1 : 0), 2), line};
    return shape.by_columns ? transposed(in_rows) : in_rows;
}

Lattice::Point Lattice::distance(Point step) const {
    const Axes axes = axes_of(*this);
    return {step.x * axes.x.x + step.y * axes.y.x, step.x * axes.x.y + step.y * axes.y.y};
}

Lattice::Point Lattice::nearest_step(Point pixels) const {
    return straight(cell_at(middle_of({}) + pixels)) - straight({});
}

} // namespace ledge
