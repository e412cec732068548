#include "motion/grid_walk.hpp"
#include "motion/phases.hpp"
#include "motion/pushes.hpp"
#include "motion/zones.hpp"

namespace ledge::detail {
namespace {

Vector dash_velocity(const Turn& turn, const Buttons& buttons) {
    const bool is_aimed = buttons.x != 0 || buttons.y != 0;
    const Area::Corner way = is_aimed ? Area::Corner{buttons.x, buttons.y} : toward(turn.player.facing);
    return heading(way.x, way.y, turn.tuning.dash_speed);
}

/// Keeps the speed within that of a walk, in whatever direction.
void limit_speed(Turn& turn) {
    Vector& velocity = turn.player.velocity;
    const Vector top = walking_speed(turn);
    velocity = {std::clamp(velocity.x, -top.x, top.x), std::clamp(velocity.y, -top.y, top.y)};
    const Fixed share_x = velocity.x * one_pixel / top.x;
    const Fixed share_y = velocity.y * one_pixel / top.y;
    const Fixed squared = share_x * share_x + share_y * share_y;
    if (squared > one_pixel * one_pixel) {
        const Fixed share = square_root(squared);
        velocity = {velocity.x * one_pixel / share, velocity.y * one_pixel / share};
    }
}

void steer_from_above(Turn& turn, const Buttons& buttons) {
    Vector& velocity = turn.player.velocity;
    if (turn.data.parts.movement.walk_style == WalkStyle::four_ways && (buttons.x != 0 || buttons.y != 0)) {
        velocity[buttons.x != 0 ? Axis::y : Axis::x] = 0;
    }
    const Fixed grip = grip_in(turn, middle_of(turn.body()), {});
    const Vector target = heading(buttons.x, buttons.y, walking_speed(turn));
    velocity = {steered(turn, Axis::x, target.x, grip), steered(turn, Axis::y, target.y, grip)};
    limit_speed(turn);
}

/// Spends what is left of a move on sliding round a corner or along a slanted wall. False if there is neither.
bool slide_round(Turn& turn, Axis axis, Fixed remaining) {
    const int direction = sign_of(remaining);
    Fixed budget = std::abs(remaining);
    while (budget > 0 && turn.running()) {
        const std::optional<Fixed> slip = find_slip(turn, axis, direction, turn.tuning.corner_slip[across(axis)], 0);
        if (!slip) {
            return false;
        }
        const Fixed sideways = std::clamp(*slip, -budget, budget);
        turn.shift(across(axis), sideways);
        budget -= std::abs(sideways);
        budget -= std::abs(turn.move(axis, direction * budget).distance);
    }
    return true;
}

/// `held` is the direction held on this axis, and `held_across` that on the other.
void glide(Turn& turn, Axis axis, int held, int held_across, Fixed push) {
    Fixed& velocity = turn.player.velocity[axis];
    const Fixed distance = turn.until_water(axis, velocity + push);
    const Clearance clear = move_along_wall(turn, axis, distance, held_across);
    if (!clear.blocked || sign_of(velocity) != sign_of(distance)) {
        return;
    }
    const bool slid =
        held_across == 0 && held == sign_of(distance) && slide_round(turn, axis, distance - clear.distance);
    if (!slid && !clear.by_mask) {
        velocity = 0;
    }
}

/// Turns the player to the buttons, and returns those that count in their style of walking.
Buttons aimed(Turn& turn, Buttons buttons) {
    if (turn.data.parts.movement.walk_style == WalkStyle::free) {
        turn_to_face(turn.player, buttons);
        return buttons;
    }
    if (turn.tuning.walks_on_grid && is_in_mid_step(turn)) {
        buttons.x = sign_of(turn.player.velocity.x);
        buttons.y = sign_of(turn.player.velocity.y);
    }
    return in_four_ways(turn, buttons, {1, 1});
}

void move_freely(Turn& turn, const Buttons& given) {
    Player& player = turn.player;
    Buttons buttons = given;
    if (player.dash_ticks == 0) {
        buttons = aimed(turn, given);
        if (buttons.dash_pressed && turn.may_dash()) {
            player.velocity = dash_velocity(turn, buttons);
            turn.begin_dash();
        } else {
            steer_from_above(turn, buttons);
        }
    } else if (turn.data.parts.movement.walk_style != WalkStyle::free) {
        buttons = {};
    }
    const Vector push = push_on(turn).distance;
    glide(turn, Axis::x, buttons.x, buttons.y, push.x);
    glide(turn, Axis::y, buttons.y, buttons.x, push.y);
    count_down(player.dash_ticks);
}

} // namespace

void throw_north(Turn& turn) {
    turn.player.dash_ticks = turn.tuning.throw_ticks;
    turn.player.velocity = {0, -*turn.spring_height * turn.data.parts.cell_size.height / turn.player.dash_ticks};
}

void control_top_down(Turn& turn, const Buttons& buttons) {
    Player& player = turn.player;
    player.on_ground = true;
    player.climbing = false;
    player.momentum = 0;
    const bool dashes = player.dash_ticks > 0 || (buttons.dash_pressed && turn.may_dash());
    if (turn.tuning.walks_on_grid && !dashes) {
        walk_on_grid(turn, buttons);
    } else {
        move_freely(turn, buttons);
    }
    turn.notice_water();
    if (turn.spring_height) {
        throw_north(turn);
    }
}

} // namespace ledge::detail
