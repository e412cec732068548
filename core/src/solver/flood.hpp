// Distances in cells for a player who could fly and fit through any crack. It guides the search, and where it cannot
// get, no run can.
#pragma once

#include "solver/survey.hpp"

#include <deque>

namespace ledge::detail {

/// Spreads only as far as it is asked to, and never over more than a fixed number of cells. All that lies beyond one
/// side of the level counts as one more row or column of cells.
class Flood {
public:
    /// The sources are in pixels. They spread even from within a wall, as a solid thing is touched from beside it.
    Flood(const World& world, const std::vector<Area>& sources, CancelCheck& cancel_check);

    /// To the nearest source. Where the flood does not get, it is a guess that is larger than any true distance.
    [[nodiscard]] int distance(GridPlace cell);
    /// Whether the flood has got there so far.
    [[nodiscard]] bool has_reached(GridPlace cell);
    /// True only if it is certain that no way leads between a source and any of these pixels.
    [[nodiscard]] bool is_cut_off_from(const Area& pixels);

private:
    static constexpr int square_side = 32;
    using Square = std::array<int, static_cast<std::size_t>(square_side) * square_side>;

    [[nodiscard]] Area clamped(const Area& cells) const;
    [[nodiscard]] int& mark_at(GridPlace cell);
    [[nodiscard]] bool is_wall(GridPlace cell) const;
    void add_source(const Area& cells);
    void enter(GridPlace cell, int distance);
    /// Spreads from one cell. False if it can go no further.
    bool spread();

    const World& world_;
    CancelCheck& cancel_check_;
    Area grid_; ///< The level's cells and a ring around them.
    Area open_; ///< The part of that in which the player can be.
    std::vector<Area> landmarks_;
    std::unordered_map<std::uint64_t, Square> squares_;
    std::deque<GridPlace> frontier_;
    std::int64_t entered_ = 0;
    int farthest_ = 0;
};

} // namespace ledge::detail
