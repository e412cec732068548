#include "solver/advice/leap.hpp"

#include <set>

namespace ledge::detail {
namespace {

constexpr std::size_t max_ability_mixes = 256;
constexpr std::size_t max_fall_ticks = 100'000;
/// One may begin on the ground, where it is regained at once.
constexpr int dashes_in_a_flight = 2;
/// For the rounding in a spring's speed, as a share.
constexpr Fixed spring_rounding = one_pixel + one_pixel / 256;

void add_movement(Powers& powers, const Movement& movement, const Tuning& tuning, Flags in_level) {
    const auto raise = [](auto& most, auto value) { most = std::max<std::decay_t<decltype(most)>>(most, value); };
    const auto lower = [](Fixed& least, Fixed value) { least = std::min(least, value); };
    powers.keeps_ground_speed = powers.keeps_ground_speed || movement.keep_platform_speed;
    powers.grips_walls = powers.grips_walls || movement.wall_jump || movement.wall_slide;
    raise(powers.air_jumps, movement.air_jumps);
    raise(powers.coyote_ticks, tuning.coyote_ticks);
    raise(powers.wall_jump_ticks, movement.wall_jump ? tuning.wall_jump_ticks : 0);
    raise(powers.dash_ticks, movement.dash ? tuning.dash_ticks : 0);
    raise(powers.dash_speed, movement.dash ? tuning.dash_speed.x : 0);
    if (movement.dash && movement.dash_eight_ways) {
        raise(powers.upward_dash_speed, tuning.dash_speed.y);
        raise(powers.speed_after_dash, std::min(tuning.dash_speed.y, tuning.run_speed.y));
    }
    raise(powers.slip, ceil_pixel(tuning.corner_slip.x));
    raise(powers.step, ceil_pixel(tuning.step_height));
    raise(powers.run_speed, tuning.run_speed.x);
    raise(powers.run_speed, in_level.has(Flag::ladder) ? tuning.climb_speed.x : 0);
    raise(powers.run_speed, in_level.has(Flag::water) ? std::max(tuning.swim_speed.x, tuning.wade_speed.x) : 0);
    raise(powers.swim_speed, std::max(tuning.swim_speed.x, tuning.swim_speed.y));
    raise(powers.climb_speed, std::max(tuning.climb_speed.x, tuning.climb_speed.y));
    raise(powers.top_speed, tuning.top_speed);
    raise(powers.jump_speed, tuning.jump_speed);
    raise(powers.spring_speed, tuning.jump_speed * one_pixel / square_root(tuning.jump_height * one_pixel) + 1);
    raise(powers.strongest_gravity, tuning.fall_gravity);
    lower(powers.max_fall_speed, tuning.max_fall_speed);
    lower(powers.air_friction, scaled(tuning.friction.x, tuning.air_control));
    lower(powers.rise_gravity, tuning.rise_gravity);
    lower(powers.fall_gravity, tuning.fall_gravity);
}

struct Gifts {
    std::set<std::pair<std::string, double>> abilities;
    bool has_late_bounce = false; ///< It throws the player wherever they are by then.
};

Gifts gifts_in(const World& world, CancelCheck& cancel_check) {
    Gifts gifts;
    for_each_fixture(world, {reactive}, cancel_check, [&](const Fixture& fixture) {
        for (const Reaction& reaction : fixture.behaviour->logic.reactions) {
            gifts.has_late_bounce = gifts.has_late_bounce || (reaction.delay > 0 && reaction.has(EffectKind::bounce));
            for (const Effect& effect : reaction.effects) {
                if (effect.kind == EffectKind::ability && is_possible_ability(effect.name, effect.value)) {
                    gifts.abilities.emplace(effect.name, effect.value);
                }
            }
        }
    });
    return gifts;
}

/// Stops once there are too many.
std::vector<Movement> mixes_of(const World& world, std::span<const State> starts, const Gifts& gifts) {
    std::vector<Movement> mixes;
    const auto add = [&](const Movement& movement) {
        if (mixes.size() <= max_ability_mixes && std::ranges::find(mixes, movement) == mixes.end()) {
            mixes.push_back(movement);
        }
    };
    for (const State& start : starts) {
        add(movement_of(world, start));
    }
    for (const auto& [key, value] : gifts.abilities) {
        for (Movement movement : std::vector(mixes)) {
            set_setting(movement, key, value);
            add(movement);
        }
    }
    return mixes;
}

/// In tiles.
std::optional<Fixed> highest_throw(const Fixture& fixture) {
    std::optional<Fixed> height;
    if (fixture.flags.has(Flag::spring)) {
        height = Surface(*fixture.behaviour).spring_height;
    }
    for (const Reaction& reaction : fixture.behaviour->logic.reactions) {
        for (const Effect& effect : reaction.effects) {
            if (effect.kind == EffectKind::bounce) {
                height = std::max(height.value_or(0), Surface(Behaviour{.spring_height = effect.value}).spring_height);
            }
        }
    }
    return height;
}

bool is_beyond_powers(const Player& player, const Powers& powers) {
    return std::abs(player.velocity.x) > std::max(powers.run_speed, powers.dash_speed) || player.momentum != 0 ||
           player.dash_ticks > 0 || player.coyote_ticks > powers.coyote_ticks;
}

} // namespace

std::optional<Powers> powers_of(const World& world, std::span<const State> starts, CancelCheck& cancel_check) {
    const Gifts gifts = gifts_in(world, cancel_check);
    const std::vector<Movement> mixes = mixes_of(world, starts, gifts);
    if (mixes.size() > max_ability_mixes) {
        return std::nullopt;
    }
    const Extent tile = world.parts().cell_size;
    Powers powers{.is_platformer = world.data().is_platformer(), .size = world.player_size()};
    for (const Movement& movement : mixes) {
        const Tuning tuning = movement == world.movement() ? world.data().tuning : make_tuning(movement, tile);
        if (movement.mode != world.movement().mode || tuning.player_size != powers.size) {
            return std::nullopt;
        }
        add_movement(powers, movement, tuning, world.flags());
    }
    powers.flies =
        powers.flies || !powers.is_platformer || gifts.has_late_bounce ||
        (powers.grips_walls && powers.step >= tile.width) ||
        std::ranges::any_of(starts, [&](const State& start) { return is_beyond_powers(start.player, powers); });
    return powers;
}

Powers own_powers(const World& world) {
    Powers powers{.is_platformer = world.data().is_platformer(), .size = world.player_size()};
    add_movement(powers, world.movement(), world.data().tuning, world.flags());
    return powers;
}

std::optional<Fixed> throw_speed(const Fixture& fixture, const Powers& powers) {
    const std::optional<Fixed> height = highest_throw(fixture);
    if (!height) {
        return std::nullopt;
    }
    const Fixed speed = scaled(powers.spring_speed, square_root(*height * one_pixel) + 1);
    return std::max(scaled(speed, spring_rounding), powers.jump_speed);
}

Leap::Leap(const Powers& powers, Fixed speed)
    : powers_(powers),
      jumping_(make_arc(speed, std::min(powers.dash_ticks, powers.coyote_ticks + 1))),
      dashing_off_(make_arc(0, powers.dash_ticks)),
      height_(std::max(powers.step, ceil_pixel(-jumping_.depths.front()))) {
    const Fixed ticks = powers.coyote_ticks + 1;
    coyote_depth_ = ceil_pixel(ticks * std::min(powers.top_speed, ticks * powers.strongest_gravity / 2 + 1));
}

Leap::Arc Leap::make_arc(Fixed speed, int ground_dash_ticks) const {
    // A walk leaves the ground within a tick that has no gravity.
    Arc arc{ground_dash_ticks, speed > 0 ? powers_.coyote_ticks - 1 : 0, 1 + ground_dash_ticks + powers_.dash_ticks};
    Fixed height = powers_.upward_dash_speed * powers_.dash_ticks;
    for (const auto& [first, count] :
         {std::pair(speed, 1), {powers_.jump_speed, powers_.air_jumps}, {powers_.speed_after_dash, 1}}) {
        for (Fixed rise = count > 0 ? first : 0; rise > 0; rise -= powers_.rise_gravity) {
            height += count * (rise + std::max<Fixed>(rise - powers_.rise_gravity, 0) + 1) / 2;
            arc.ticks_to_top += count;
        }
    }
    arc.depths = {-height};
    return arc;
}

std::optional<int> Leap::reach(int depth) {
    if (depth < -height_) {
        return std::nullopt;
    }
    // What is too high for the jump may be a step to walk up.
    const std::optional<int> jumped = reach_on(jumping_, std::max(to_fixed(depth), jumping_.depths.front()));
    return powers_.dash_ticks > 0 ? std::max(jumped, reach_on(dashing_off_, to_fixed(depth))) : jumped;
}

std::optional<int> Leap::reach_on(Arc& arc, Fixed depth) const {
    const int falls = 1 + powers_.air_jumps + (powers_.dash_ticks > 0 ? 1 : 0);
    while (arc.depths.back() <= depth) {
        if (arc.depths.size() > max_fall_ticks) {
            return far_away;
        }
        const Fixed before = arc.fall_speed;
        arc.fall_speed = std::min(before + powers_.fall_gravity, powers_.max_fall_speed);
        for (int count = falls + (arc.coyote_falls-- > 0 ? 1 : 0); count > 0; --count) {
            arc.depths.push_back(arc.depths.back() + (before + arc.fall_speed) / 2);
        }
    }
    // This counts the tick that falls past the depth too, as its move sideways comes first.
    const std::int64_t falling = std::ranges::upper_bound(arc.depths, depth) - arc.depths.begin();
    if (falling == 0) {
        return std::nullopt;
    }
    return ceil_pixel(std::min(distance_in(arc.ticks_to_top + falling, arc.ground_dash_ticks), to_fixed(far_away)));
}

Fixed Leap::distance_in(std::int64_t ticks, int ground_dash_ticks) const {
    const Fixed excess = std::max<Fixed>(powers_.dash_speed - powers_.run_speed, 0);
    std::int64_t dashing = ticks;
    if (powers_.air_friction > 0) {
        // A jump ends a dash and keeps its speed, which friction then takes away.
        const std::int64_t fading = excess / (2 * powers_.air_friction) + 1;
        dashing = ground_dash_ticks + powers_.dash_ticks + powers_.wall_jump_ticks + dashes_in_a_flight * fading;
    }
    return ticks * powers_.run_speed + std::min(ticks, dashing) * excess;
}

} // namespace ledge::detail
