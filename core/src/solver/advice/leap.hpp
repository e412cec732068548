// The most that a player can do between two footholds, in open air. It restates the rules of motion/platformer.cpp as
// upper bounds, so a new way to move must be added here.
#pragma once

#include "solver/advice/fixtures.hpp"

#include <ledge/simulation.hpp>

namespace ledge::detail {

/// The best of each setting, over all the abilities that the player has or that the level could give.
struct Powers {
    /// Nothing bounds their way through open space, as when they are seen from above.
    bool flies = false;
    bool is_platformer = true;
    bool grips_walls = false;
    bool keeps_ground_speed = false;
    Extent size;
    int air_jumps = 0;
    int coyote_ticks = 0;
    int dash_ticks = 0; ///< 0 without a dash.
    int wall_jump_ticks = 0;
    int slip = 0; ///< Pixels, as is the next.
    int step = 0;
    Fixed run_speed = 0;
    Fixed dash_speed = 0;
    Fixed upward_dash_speed = 0;
    Fixed speed_after_dash = 0; ///< Upward.
    Fixed climb_speed = 0;
    Fixed swim_speed = 0;
    Fixed top_speed = 0;
    Fixed jump_speed = 0;
    Fixed spring_speed = 0;      ///< That of a spring one tile high.
    Fixed strongest_gravity = 0; ///< While falling.
    Fixed max_fall_speed = INT64_MAX;
    Fixed air_friction = INT64_MAX;
    Fixed rise_gravity = INT64_MAX;
    Fixed fall_gravity = INT64_MAX;

    [[nodiscard]] int rises_in_air() const { return air_jumps + (upward_dash_speed > 0 ? 1 : 0); }
};

/// Nothing if the player's size or the level's mode can change, or there are too many abilities to combine.
[[nodiscard]] std::optional<Powers> powers_of(const World& world, std::span<const State> starts,
                                              CancelCheck& cancel_check);

/// Those of the level's settings alone.
[[nodiscard]] Powers own_powers(const World& world);

/// The most with which the player rises from a spring or from something that bounces them, if it is either.
[[nodiscard]] std::optional<Fixed> throw_speed(const Fixture& fixture, const Powers& powers);

/// A flight that begins with an upward speed, at the foothold or within the coyote time, and uses every move in the
/// air to the best.
class Leap {
public:
    Leap(const Powers& powers, Fixed speed);

    /// Pixels above the foothold that the feet can get.
    [[nodiscard]] int height() const { return height_; }
    /// Pixels below it at which a rise can still begin without an air jump.
    [[nodiscard]] int coyote_depth() const { return coyote_depth_; }
    /// Pixels sideways that the player can have come when their feet are at most `depth` pixels below the foothold.
    /// Nothing if that is too high.
    [[nodiscard]] std::optional<int> reach(int depth);

private:
    /// The height of the feet at each tick. Every stretch of a flight curves downward, so the most that any mix of
    /// them gives is their ticks sorted from the fastest rise to the fastest fall.
    struct Arc {
        int ground_dash_ticks = 0;
        int coyote_falls = 0; ///< Ticks of falling before the jump that are yet to be counted.
        std::int64_t ticks_to_top = 0;
        Fixed fall_speed = 0;
        std::vector<Fixed> depths; ///< From the last tick at the top.
    };

    [[nodiscard]] Arc make_arc(Fixed speed, int ground_dash_ticks) const;
    [[nodiscard]] std::optional<int> reach_on(Arc& arc, Fixed depth) const;
    [[nodiscard]] Fixed distance_in(std::int64_t ticks, int ground_dash_ticks) const;

    Powers powers_;
    Arc jumping_;
    Arc dashing_off_; ///< A dash from the ground that outlasts the coyote time.
    int height_ = 0;
    int coyote_depth_ = 0;
};

} // namespace ledge::detail
