// An entity's path as a timetable, so that its place is a pure function of the tick and never drifts.
#pragma once

#include <ledge/world.hpp>

namespace ledge::detail {

/// Along the longer axis.
[[nodiscard]] Facing facing_toward(int by_x, int by_y);

class Patrol {
public:
    /// The entity must outlive the patrol.
    Patrol(const WorldEntity& entity, Extent tile, int tick_rate);

    [[nodiscard]] Area box_at(std::int64_t tick) const;
    [[nodiscard]] Pose pose_at(std::int64_t tick) const;
    /// Everywhere that the entity ever is.
    [[nodiscard]] const Area& bounds() const { return bounds_; }
    [[nodiscard]] std::int64_t round_ticks() const { return legs_.empty() ? 0 : legs_.back().end; }

private:
    /// A wait or a straight move. It lasts whole ticks, so no tick cuts a corner.
    struct Leg {
        std::int64_t start = 0;
        std::int64_t end = 0;
        Area from;
        Area to;
        Facing facing = Facing::south;
    };

    void add_leg(const Waypoint& from, const Waypoint& to, double ticks);
    void set_facings();
    /// The leg that the entity was on as it arrived at `tick`, which is 1 or more, and the tick within the round.
    [[nodiscard]] std::pair<const Leg*, std::int64_t> leg_at(std::int64_t tick) const;

    const WorldEntity* entity_;
    std::vector<Leg> legs_; ///< Empty if the entity never moves.
    Area home_;
    Area bounds_;
};

} // namespace ledge::detail
