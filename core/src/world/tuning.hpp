// Movement settings converted once into pixels, ticks and fixed point.
#pragma once

#include <ledge/geometry.hpp>
#include <ledge/movement.hpp>

namespace ledge::detail {

/// Speeds are per tick and accelerations per tick squared. A Vector holds the value for each axis, as a tile need not
/// be square.
struct Tuning {
    Extent player_size;
    Vector run_speed;
    Vector acceleration;
    Vector friction;
    Vector climb_speed;
    Vector dash_speed;
    Vector corner_slip;
    Vector swim_speed;
    Vector wade_speed; ///< Of a walk in water.
    Vector swim_acceleration;
    Vector slowest_step;     ///< On a grid, where a step cannot be broken off.
    Fixed push_strength = 0; ///< A multiple.
    Fixed top_speed = 0;     ///< The most that the settings alone give, on either axis.
    Fixed air_control = 0;   ///< A share.
    Fixed step_height = 0;   ///< Whole pixels.

    Fixed jump_speed = 0;
    Fixed jump_height = 0; ///< Tiles.
    Fixed rise_gravity = 0;
    Fixed release_gravity = 0;
    Fixed fall_gravity = 0;
    Fixed max_fall_speed = 0;
    Fixed wall_slide_speed = 0;
    Fixed sink_speed = 0;

    std::uint16_t coyote_ticks = 0;
    std::uint16_t buffer_ticks = 0;
    std::uint16_t dash_ticks = 0;
    std::uint16_t cooldown_ticks = 0; ///< From the start of a dash to that of the next, or 0 if there is no wait.
    std::uint16_t lift_ticks = 0;     ///< In which an upward wind brings the player to its speed.
    std::uint16_t wall_jump_ticks = 0;
    std::uint16_t throw_ticks = 0; ///< How long a spring throws the player in top-down mode.

    // Each of these holds only seen from above.
    bool walks_on_grid = false;
    bool has_turned_ledges = false;
    bool stops_at_water = false;
};

/// Throws InputError if a setting is out of range.
[[nodiscard]] Tuning make_tuning(const Movement& movement, Extent tile);

} // namespace ledge::detail
