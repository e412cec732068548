// A level as a designer sees it on the grid: cells to stand in, cells in the way, and cells that could be changed. It
// is a rough picture, which is good for guessing; only a search proves.
#pragma once

#include "solver/advice/leap.hpp"

#include <ledge/reach_map.hpp>

namespace ledge::detail {

class Site {
public:
    using Marks = std::uint8_t;
    static constexpr Marks solid = 1;
    static constexpr Marks hazard = 2;
    static constexpr Marks gate = 4;   ///< In the way, unless logic opens it.
    static constexpr Marks floor = 8;  ///< Its top is stood on.
    static constexpr Marks perch = 16; ///< Something in it holds the player: a slope, a ladder, a platform's path.
    static constexpr Marks kept = 32;  ///< A fix leaves it alone.
    static constexpr Marks target = 64;
    static constexpr Marks exit = 128; ///< A door that takes the player to another level on touch.

    /// Nothing for a level that is too large. The targets are in pixels.
    [[nodiscard]] static std::optional<Site> survey(const World& world, const State& start,
                                                    std::span<const Area> targets, CancelCheck& cancel_check);

    /// The level's cells, and some rows above an open top.
    [[nodiscard]] const Area& grid() const { return grid_; }
    [[nodiscard]] int index_of(GridPlace cell) const { return (cell.y - grid_.y) * grid_.width + cell.x - grid_.x; }
    [[nodiscard]] bool has(GridPlace cell, Marks marks) const {
        return grid_.contains({cell.x, cell.y}) && (marks_[index_of(cell)] & marks) != 0;
    }
    /// Cells that the player covers. A place is the lowest and leftmost of them.
    [[nodiscard]] Extent body() const { return body_; }
    [[nodiscard]] GridPlace start() const { return start_; }
    [[nodiscard]] bool is_platformer() const { return powers_.is_platformer; }
    [[nodiscard]] bool can_stand(GridPlace place) const;
    /// Where a door in that cell leads, within the level.
    [[nodiscard]] std::optional<GridPlace> door_from(GridPlace cell) const;

    /// By the rows that a jump from a place rises and then the rows that it falls, the most columns that it crosses.
    using Spans = std::vector<std::vector<int>>;
    [[nodiscard]] const Spans& spans_from(GridPlace place);

    /// Columns by which a jump to one side falls short of that, as a hazard there leaves no edge to run off.
    [[nodiscard]] int columns_lost(GridPlace place, int side) const;

private:
    Site(const World& world, const Powers& powers, const Area& grid);

    void mark(const Area& cells, Marks marks);
    void add(const Fixture& fixture, const World& world);
    void add_target(const Area& cells);
    void add_ground(const Fixture& fixture, const Area& cells);
    [[nodiscard]] GridPlace place_of(Vector position) const;
    [[nodiscard]] Spans make_spans(Fixed speed) const;

    Powers powers_;
    Extent tile_;
    Extent body_;
    Area grid_;
    GridPlace start_;
    bool kicks_off_walls_ = false;
    std::vector<Marks> marks_;
    std::map<int, Fixed> throw_speeds_; ///< By the cell's index, as are the next.
    std::map<int, GridPlace> doors_;
    std::map<Fixed, Spans> spans_; ///< By speed.
};

} // namespace ledge::detail
