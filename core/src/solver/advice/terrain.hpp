// A level as marks on its grid, for questions about where a player could get. What does not fit the grid is listed
// beside it. All that lies beyond one side counts as one more row or column of cells.
#pragma once

#include "solver/advice/leap.hpp"

#include <ledge/reach_map.hpp>

namespace ledge::detail {

/// Something that may hold, push or throw the player who touches it, or send them elsewhere.
struct Support {
    Area touch;               ///< The pixels of which the player must cover one.
    Area range;               ///< The pixels against which that can leave them.
    Fixed speed = 0;          ///< The most with which they rise from it.
    bool keeps_speed = false; ///< It moves a player who may be rising faster than that.
    std::optional<Vector> destination;
    bool has_no_bound = false; ///< Wind or moving ground, from which the player may get anywhere.
};

class Terrain {
public:
    using Marks = std::uint8_t;
    static constexpr Marks wall = 1;      ///< No living player ever has a pixel in the cell.
    static constexpr Marks solid = 2;     ///< All of it is solid, at least for a time.
    static constexpr Marks floor = 4;     ///< Its top can be stood on, at least for a time.
    static constexpr Marks hazard = 8;    ///< Some of it always kills.
    static constexpr Marks shifting = 16; ///< Something solid in it may come, go or pass through.
    static constexpr Marks supports = 32;

    /// Nothing for a level that is too large, that has neighbours, or whose player may turn up in unknown places.
    [[nodiscard]] static std::optional<Terrain> survey(const World& world, const Powers& powers,
                                                       CancelCheck& cancel_check);

    [[nodiscard]] const Area& grid() const { return grid_; }
    [[nodiscard]] int index_of(GridPlace cell) const { return (cell.y - grid_.y) * grid_.width + cell.x - grid_.x; }
    /// False outside the grid.
    [[nodiscard]] bool has(GridPlace cell, Marks marks) const {
        return grid_.contains({cell.x, cell.y}) && (marks_[index_of(cell)] & marks) != 0;
    }
    [[nodiscard]] bool is_open(GridPlace cell) const { return grid_.contains({cell.x, cell.y}) && !has(cell, wall); }
    /// The cells that the pixels touch, moved into the grid.
    [[nodiscard]] Area cells_of(const Area& pixels) const;
    [[nodiscard]] const std::vector<Support>& all_supports() const { return supports_; }
    /// Pairs of the cell's index and an index into `all_supports`.
    [[nodiscard]] std::span<const std::pair<int, int>> supports_at(GridPlace cell) const;
    /// Where a player who is put at `position` comes to be. Nothing if that depends on the moment.
    [[nodiscard]] std::optional<Vector> arrival_at(Vector position) const;

private:
    Terrain(World world, const Powers& powers, const Area& grid);

    void mark(const Area& cells, Marks marks);
    void mark_edges();
    void add_obstacle(const Fixture& fixture);
    void add_uneven_ground(const Fixture& fixture);
    void add_lifts(const Fixture& fixture);
    /// Returns whether the place is known.
    [[nodiscard]] bool add_destination(const Fixture& fixture);
    void index_supports();

    World world_;
    Powers powers_;
    Extent tile_;
    Area grid_;
    std::vector<Marks> marks_;
    std::vector<Support> supports_;
    std::vector<std::pair<int, int>> supports_by_cell_;
    std::int64_t cells_marked_ = 0;
    bool has_shifting_ = false;
    bool has_rafts_ = false; ///< Seen from above, they carry the player over hazards.
};

} // namespace ledge::detail
