#include "motion/phases.hpp"

namespace ledge::detail {
namespace {

/// One over the square root of two, rounded down.
constexpr Fixed diagonal_share = 46340;

/// A direction's share of `speed` on each axis.
Vector heading(int x, int y, Vector speed) {
    const Fixed share = x != 0 && y != 0 ? diagonal_share : one_pixel;
    return {x * scaled(speed.x, share), y * scaled(speed.y, share)};
}

void turn_to_face(Player& player, const Buttons& buttons) {
    const Facing sideways = buttons.x > 0 ? Facing::east : Facing::west;
    const Facing upright = buttons.y > 0 ? Facing::south : Facing::north;
    // On a diagonal, the facing that was there first stays.
    if (buttons.y != 0 && (buttons.x == 0 || player.facing == upright)) {
        player.facing = upright;
    } else if (buttons.x != 0) {
        player.facing = sideways;
    }
}

Vector dash_velocity(const Turn& turn, const Buttons& buttons) {
    if (buttons.x != 0 || buttons.y != 0) {
        return heading(buttons.x, buttons.y, turn.tuning.dash_speed);
    }
    const auto faces = [&](Facing facing) { return turn.player.facing == facing ? 1 : 0; };
    return heading(faces(Facing::east) - faces(Facing::west), faces(Facing::south) - faces(Facing::north),
                   turn.tuning.dash_speed);
}

/// Keeps the speed within the run speed, in whatever direction.
void limit_speed(Turn& turn) {
    Vector& velocity = turn.player.velocity;
    const Vector top = turn.tuning.run_speed;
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
    const Area pixels = turn.body().pixels();
    const Fixed grip = grip_in(turn, {pixels.x + pixels.width / 2, pixels.y + pixels.height / 2, 1, 1}, {});
    const Vector target = heading(buttons.x, buttons.y, turn.tuning.run_speed);
    turn.player.velocity = {steered(turn, Axis::x, target.x, grip), steered(turn, Axis::y, target.y, grip)};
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

/// `push` is the direction held on the other axis.
void glide(Turn& turn, Axis axis, int held, int push) {
    Fixed& velocity = turn.player.velocity[axis];
    const Clearance clear = move_along_wall(turn, axis, velocity, push);
    if (!clear.blocked) {
        return;
    }
    const bool slid = push == 0 && held == sign_of(velocity) && slide_round(turn, axis, velocity - clear.distance);
    if (!slid && !clear.by_mask) {
        velocity = 0;
    }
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
    if (player.dash_ticks == 0) {
        turn_to_face(player, buttons);
        if (buttons.dash_pressed && turn.data.parts.movement.dash) {
            player.dash_ticks = turn.tuning.dash_ticks;
            player.velocity = dash_velocity(turn, buttons);
            turn.begin_dash();
        } else {
            steer_from_above(turn, buttons);
        }
    }
    glide(turn, Axis::x, buttons.x, buttons.y);
    glide(turn, Axis::y, buttons.y, buttons.x);
    count_down(player.dash_ticks);
    if (turn.spring_height) {
        throw_north(turn);
    }
}

} // namespace ledge::detail
