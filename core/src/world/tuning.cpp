#include "world/tuning.hpp"

#include "world/arithmetic.hpp"

namespace ledge::detail {
namespace {

constexpr double wall_jump_seconds = 0.15;
constexpr double throw_seconds = 0.3;
constexpr double swim_acceleration_seconds = 0.15;
constexpr double lift_seconds = 0.2;
constexpr double slowest_step_speed = 1; ///< Tiles per second.

int whole_pixels(double tiles, int tile_pixels) {
    return static_cast<int>(std::lround(tiles * tile_pixels));
}

/// The change per tick that reaches `speed` in `ticks`.
Fixed rate_to_reach(Fixed speed, double ticks) {
    return std::max<Fixed>(1, static_cast<Fixed>(std::ceil(static_cast<double>(speed) / std::max(ticks, 1.0))));
}

void tune_jump(Tuning& tuning, const Movement& movement, Extent tile) {
    const double height = movement.jump_height * tile.height;
    const double ticks = std::max(1.0, movement.jump_time * movement.tick_rate);
    const double gravity = 2 * height / (ticks * ticks);
    tuning.jump_height = fixed_from(movement.jump_height);
    tuning.jump_speed = fixed_from(2 * height / ticks);
    tuning.rise_gravity = std::max<Fixed>(1, fixed_from(gravity));
    tuning.release_gravity = std::max<Fixed>(1, fixed_from(gravity * movement.release_gravity));
    tuning.fall_gravity = std::max<Fixed>(1, fixed_from(gravity * movement.fall_gravity));
}

} // namespace

Tuning make_tuning(const Movement& movement, Extent tile) {
    Movement checked;
    for (const Setting& setting : movement_settings()) {
        set_setting(checked, setting.key, setting.get(movement));
    }
    const double rate = movement.tick_rate;
    const auto per_tick = [&](double speed) {
        return Vector{std::max<Fixed>(1, fixed_from(speed * tile.width / rate)),
                      std::max<Fixed>(1, fixed_from(speed * tile.height / rate))};
    };
    const auto ticks = [rate](double seconds) { return static_cast<std::uint16_t>(std::lround(seconds * rate)); };

    Tuning tuning;
    tuning.player_size = {std::max(1, whole_pixels(movement.player_width, tile.width)),
                          std::max(1, whole_pixels(movement.player_height, tile.height))};
    tuning.run_speed = per_tick(movement.run_speed);
    tuning.acceleration = {rate_to_reach(tuning.run_speed.x, movement.acceleration_time * rate),
                           rate_to_reach(tuning.run_speed.y, movement.acceleration_time * rate)};
    tuning.friction = {rate_to_reach(tuning.run_speed.x, movement.stop_time_x * rate),
                       rate_to_reach(tuning.run_speed.y, movement.stop_time_y * rate)};
    tuning.climb_speed = per_tick(movement.climb_speed);
    tuning.dash_speed = per_tick(movement.dash_speed);
    tuning.corner_slip = {to_fixed(whole_pixels(movement.corner_correction, tile.width)),
                          to_fixed(whole_pixels(movement.corner_correction, tile.height))};
    tuning.air_control = fixed_from(movement.air_control);
    // A tile's diagonal is always a slope, and a whole tile is never a step.
    const int diagonal_rise = (tile.height + tile.width - 1) / tile.width;
    const int step = std::max(diagonal_rise, whole_pixels(movement.step_height, tile.height));
    tuning.step_height = to_fixed(std::min(step, tile.height - 1));
    tuning.max_fall_speed = per_tick(movement.max_fall_speed).y;
    tuning.wall_slide_speed = per_tick(movement.wall_slide_speed).y;
    tuning.swim_speed = per_tick(movement.swim_speed);
    tuning.wade_speed = per_tick(std::min(movement.swim_speed, movement.run_speed));
    tuning.sink_speed = fixed_from(movement.sink_speed * tile.height / rate);
    tuning.swim_acceleration = {
        rate_to_reach(tuning.swim_speed.x, swim_acceleration_seconds * rate),
        rate_to_reach(std::max(tuning.swim_speed.y, tuning.sink_speed), swim_acceleration_seconds * rate)};
    tuning.slowest_step = per_tick(std::min({slowest_step_speed, movement.run_speed, movement.swim_speed}));
    tuning.push_strength = fixed_from(movement.push_strength);
    tuning.coyote_ticks = ticks(movement.coyote_time);
    tuning.buffer_ticks = ticks(movement.jump_buffer);
    tuning.dash_ticks = std::max<std::uint16_t>(1, ticks(movement.dash_time));
    if (movement.dash_cooldown > 0) {
        tuning.cooldown_ticks = static_cast<std::uint16_t>(tuning.dash_ticks + ticks(movement.dash_cooldown));
    }
    tuning.lift_ticks = ticks(lift_seconds);
    tuning.wall_jump_ticks = ticks(wall_jump_seconds);
    tuning.throw_ticks = ticks(throw_seconds);
    tune_jump(tuning, movement, tile);
    tuning.top_speed = std::max({tuning.run_speed.x, tuning.run_speed.y, tuning.climb_speed.x, tuning.climb_speed.y,
                                 tuning.dash_speed.x, tuning.dash_speed.y, tuning.jump_speed, tuning.max_fall_speed,
                                 tuning.swim_speed.x, tuning.swim_speed.y, tuning.sink_speed});
    if (movement.mode == MovementMode::top_down) {
        tuning.walks_on_grid = movement.walk_style == WalkStyle::grid;
        tuning.has_turned_ledges = movement.turned_ledges;
        tuning.stops_at_water = !movement.swim;
    }
    return tuning;
}

} // namespace ledge::detail
