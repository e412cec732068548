// An entity's path as a timetable, so that its place is a pure function of the tick and never drifts.
#pragma once

#include <ledge/path_curve.hpp>
#include <ledge/world.hpp>

namespace ledge::detail {

/// Along the longer axis.
[[nodiscard]] Facing facing_toward(std::int64_t by_x, std::int64_t by_y);

class Patrol {
public:
    /// The entity must outlive the patrol.
    Patrol(const WorldEntity& entity, Extent tile, int tick_rate);

    [[nodiscard]] Area box_at(std::int64_t tick) const;
    [[nodiscard]] Pose pose_at(std::int64_t tick) const;
    /// In pixels per tick, as it arrives at `tick`. Unlike its moves, this is not rounded to whole pixels.
    [[nodiscard]] Vector velocity_at(std::int64_t tick) const;
    /// No less than its velocity ever is on either axis.
    [[nodiscard]] Fixed top_speed() const;
    /// Everywhere that the entity ever is.
    [[nodiscard]] const Area& bounds() const { return bounds_; }
    [[nodiscard]] std::int64_t round_ticks() const { return legs_.empty() ? 0 : legs_.back().end; }

private:
    /// A corner of the fine polyline that stands for a curve.
    struct Bend {
        Fixed time = 0; ///< Ticks from the start of its leg.
        Vector place;   ///< Of the entity's top left.

        [[nodiscard]] Vector velocity_to(const Bend& next) const;
    };

    /// A wait, or a move to the next waypoint. It lasts whole ticks, so no tick cuts a corner.
    struct Leg {
        std::int64_t start = 0;
        std::int64_t end = 0;
        Area from;
        Area to;
        Facing facing = Facing::south; ///< As it ends.
        std::vector<Bend> bends;       ///< With both ends. Empty unless it is curved.

        /// The two bends, or else the two ends, between which the entity is as it arrives at a tick of the round.
        [[nodiscard]] std::pair<Bend, Bend> stretch_at(std::int64_t time) const;
        [[nodiscard]] Facing facing_at(std::int64_t time) const;
    };

    void add_leg(const Waypoint& from, const Waypoint& to, double ticks);
    /// Makes the last leg follow `line`, at an even speed. `lengths` are those from its start to each of its points.
    void bend_last_leg(const std::vector<CurvePoint>& line, const std::vector<double>& lengths);
    void set_facings();
    /// The leg that the entity was on as it arrived at `tick`, which is 1 or more, and the tick within the round.
    [[nodiscard]] std::pair<const Leg*, std::int64_t> leg_at(std::int64_t tick) const;

    const WorldEntity* entity_;
    std::vector<Leg> legs_; ///< Empty if the entity never moves.
    Area home_;
    Area bounds_;
};

} // namespace ledge::detail
