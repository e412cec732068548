// A bound on where the player can get in a level: no run ever leaves it. From each foothold that is in reach, it floods
// the open cells that lie within the widest possible leap.
#pragma once

#include "solver/advice/terrain.hpp"

namespace ledge::detail {

class Bound {
public:
    /// For runs from any of the starts, through deaths and the doors within the level.
    Bound(const World& world, std::span<const State> starts, CancelCheck& cancel_check);

    /// False only if it is certain that the player never covers one of these pixels.
    [[nodiscard]] bool may_cover(const Area& pixels);

private:
    /// A foothold, or a row of them.
    struct Launch {
        int left = 0; ///< The player's box lies between these two as it leaves.
        int right = 0;
        int feet = 0; ///< At the highest.
        Fixed speed = 0;
        Area cells; ///< From which its flood begins.
        Leap* leap = nullptr;
        int slack = 0; ///< Pixels sideways that the corners on its way may add.
    };

    /// What the flood has done at a cell.
    struct Cell {
        std::uint32_t last_launch = 0; ///< From 1.
        bool stood = false;
        bool gripped_left = false;
        bool gripped_right = false;
    };

    void spread_from(std::span<const State> starts);
    void add_launch(Launch launch);
    void launch_at(Vector position, Fixed speed);
    void flood(Launch& launch, std::uint32_t number);
    /// Counts the corners at a flooded cell.
    void note_corners(const Launch& launch, GridPlace cell);
    /// Whether the player can be over part of `pixels`, with their feet no lower than `feet`.
    [[nodiscard]] bool reaches(const Launch& launch, const Area& pixels, int feet) const;
    [[nodiscard]] bool reaches(const Launch& launch, const Area& pixels) const;
    [[nodiscard]] bool reaches_cell(const Launch& launch, GridPlace cell);
    [[nodiscard]] bool is_ground(GridPlace cell) const;
    void stand_at(const Launch& launch, GridPlace cell);
    void stand_among_hazards(const Launch& launch, GridPlace cell);
    void grip_at(const Launch& launch, GridPlace cell, int side);
    void touch_supports(const Launch& launch, GridPlace cell);

    World world_;
    CancelCheck& cancel_check_;
    Extent tile_;
    Powers powers_;
    std::optional<Terrain> terrain_; ///< Without it, nothing is certain.
    std::map<Fixed, Leap> leaps_;    ///< By speed.
    std::vector<Launch> launches_;
    std::vector<Area> arrivals_;
    std::vector<Cell> cells_;
    std::vector<Fixed> support_speeds_; ///< Of the fastest launch that has touched each.
    std::int64_t work_ = 0;
    bool has_met_unbounded_ = false;

    // Of the flood under way.
    std::vector<GridPlace> flooded_;
    std::vector<int> corner_rows_;
    std::vector<int> wall_columns_;
    std::vector<std::pair<std::uint32_t, std::optional<int>>> row_reaches_; ///< With the launch that each is for.
    std::uint32_t flood_number_ = 0;
};

/// True only if it is certain that no run from the starts touches one of the goals, which are in pixels.
[[nodiscard]] bool is_out_of_reach(const World& world, std::span<const State> starts, std::span<const Area> goals,
                                   CancelCheck& cancel_check);

} // namespace ledge::detail
