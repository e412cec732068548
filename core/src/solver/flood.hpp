// Distances in cells for a player who could fly and fit through any crack. It guides the search, and where it cannot
// get, no run can.
#pragma once

#include "solver/survey.hpp"

#include <deque>

namespace ledge::detail::search {

/// A value for each cell of an area, stored only for the squares that are asked about.
template <class Value>
class SparseGrid {
public:
    static constexpr int side = 32;

    explicit SparseGrid(const Area& cells) : cells_(cells), rows_((cells.height + side - 1) / side) {}

    [[nodiscard]] Value& at(GridPlace cell) {
        const auto x = static_cast<unsigned>(cell.x - cells_.x);
        const auto y = static_cast<unsigned>(cell.y - cells_.y);
        if (const std::pair place(x / side, y / side); place != last_place_) {
            last_ = &square_in(place.first, place.second);
            last_place_ = place;
        }
        return (*last_)[y % side * side + x % side];
    }
    [[nodiscard]] Area square_at(GridPlace cell) const {
        return Area{cell.x - (cell.x - cells_.x) % side, cell.y - (cell.y - cells_.y) % side, side, side}.clipped(
            cells_);
    }
    [[nodiscard]] std::size_t squares() const { return squares_; }

private:
    using Square = std::array<Value, static_cast<std::size_t>(side) * side>;

    [[nodiscard]] Square& square_in(unsigned column, unsigned row) {
        auto& squares = rows_[row];
        if (squares.empty()) {
            squares.resize((cells_.width + side - 1) / side);
        }
        if (!squares[column]) {
            squares[column] = std::make_unique<Square>();
            ++squares_;
        }
        return *squares[column];
    }

    Area cells_;
    std::vector<std::vector<std::unique_ptr<Square>>> rows_;
    std::size_t squares_ = 0;
    Square* last_ = nullptr;
    std::pair<unsigned, unsigned> last_place_{UINT32_MAX, UINT32_MAX};
};

/// A risky cell is passed only where there is no other way.
enum class Ground : std::uint8_t { unknown, open, risky, wall };

/// What a level's cells are to a flood. All that lies beyond one side counts as one more row or column of cells.
class CellMap {
public:
    /// Asked about each solid or hazard that never moves.
    using Judge = std::function<Ground(const Piece&)>;

    /// The scene must outlive the map. Cells outside `open` that lie in no neighbour are walls.
    CellMap(const Scene& scene, const Area& open, Judge judge);

    [[nodiscard]] Ground at(GridPlace cell) {
        const Ground& ground = grounds_.at(cell);
        if (ground == Ground::unknown) {
            fill(grounds_.square_at(cell));
        }
        return ground;
    }
    [[nodiscard]] const WorldData& data() const { return scene_.world.data(); }
    /// The level's cells and a ring around them.
    [[nodiscard]] const Area& grid() const { return grid_; }

private:
    void fill(const Area& cells);
    void add_piece(const Piece& piece, const Area& cells);

    Scene scene_;
    Area grid_;
    Area open_;
    Judge judge_;
    SparseGrid<Ground> grounds_;
};

/// The level's cells, and the ring on each side by which a run could get round a wall.
[[nodiscard]] Area open_cells(const World& world, CancelCheck& cancel_check);

/// Spreads only as far as it is asked to, and never over more than a fixed number of cells.
class Flood {
public:
    /// The distance from a cell to the next.
    static constexpr int stride = 2;

    /// The sources are in pixels. They spread even from within a wall, as a solid thing is touched from beside it.
    Flood(CellMap& map, const std::vector<Area>& sources, CancelCheck& cancel_check);
    /// Leads to the end of a route, along which it is half as far as beside it.
    Flood(CellMap& map, const std::vector<GridPlace>& route, CancelCheck& cancel_check);

    /// To the nearest source. Where the flood does not get, it is a guess that is larger than any true distance.
    [[nodiscard]] int distance(GridPlace cell);
    /// The same without spreading, or nothing for a wall or a cell that is not yet reached.
    [[nodiscard]] std::optional<int> known_distance(GridPlace cell);
    /// Whether the flood gets into one of these pixels' cells, or up against one. True if it is too large to tell.
    [[nodiscard]] bool may_touch(const Area& pixels);
    /// The same, but only into one.
    [[nodiscard]] bool may_enter(const Area& pixels);
    /// Also spreads from those of these pixels' cells that are not walls. Returns whether that is news.
    bool pour(const Area& pixels);
    /// Until all cells within that distance are known, but for the risky ones and what lies behind them.
    void spread_to(int distance);
    /// False if it is too large to spread to its end.
    bool finish();

private:
    [[nodiscard]] Area clamped(const Area& cells) const;
    [[nodiscard]] GridPlace clamped_cell(GridPlace cell) const;
    [[nodiscard]] bool may_mark(const Area& pixels, bool counts_walls);
    void enter(GridPlace cell, int distance);
    void approach(GridPlace cell, int distance);
    /// Spreads from one cell. False if it can go no further.
    bool spread();

    CellMap& map_;
    CancelCheck& cancel_check_;
    SparseGrid<int> marks_;
    std::vector<Area> landmarks_;
    std::vector<GridPlace> route_; ///< What is yet to be entered.
    int route_distance_ = 0;
    std::deque<GridPlace> frontier_;
    std::deque<GridPlace> risky_; ///< Marked, but not spread from.
    std::int64_t entered_ = 0;
    int farthest_ = 0;
};

} // namespace ledge::detail::search
