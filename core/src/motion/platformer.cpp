#include "motion/phases.hpp"
#include "motion/pushes.hpp"
#include "motion/zones.hpp"

namespace ledge::detail {
namespace {

/// The column of pixels by which the player holds a ladder.
Area spine_of(const Turn& turn) {
    const Area pixels = turn.body().pixels();
    return {pixels.x + pixels.width / 2, pixels.y, 1, pixels.height};
}

bool has_ladder(const Turn& turn, const Area& area) {
    return has_any(turn.scene, area, {Flag::ladder});
}

void regain_air_moves(Player& player) {
    player.air_jumps_used = 0;
    player.dash_used = false;
}

void leave_ground(Player& player) {
    player.on_ground = false;
    player.climbing = false;
    player.jumping = false;
    player.coyote_ticks = 0;
    player.dash_ticks = 0;
}

bool can_drop_through(const Turn& turn) {
    return turn.player.on_ground && !clearance(turn.scene, turn.body(), Axis::y, 1, {solids}).blocked;
}

/// A jump, a dash or a spring carries a swimmer through water as through air.
bool swims(const Turn& turn) {
    const Player& player = turn.player;
    return player.swimming && turn.data.parts.movement.swim && !player.climbing && !player.jumping &&
           player.dash_ticks == 0 && player.velocity.y >= -turn.tuning.swim_speed.y;
}

void grab_ladder(Turn& turn, const Buttons& buttons) {
    Player& player = turn.player;
    if (buttons.y == 0 || player.climbing || player.jumping || player.dash_ticks > 0) {
        return;
    }
    const bool steps_down = player.on_ground && buttons.y > 0;
    // With a side held too, the player jumps off the ladder, as from any rung.
    const bool wants_to_drop = steps_down && buttons.x == 0 && (buttons.jump_pressed || player.buffer_ticks > 0);
    if (wants_to_drop && can_drop_through(turn)) {
        return;
    }
    if (has_ladder(turn, steps_down ? row_under(spine_of(turn)) : spine_of(turn))) {
        leave_ground(player);
        regain_air_moves(player);
        player.climbing = true;
    }
}

void start_dash(Turn& turn, const Buttons& buttons) {
    Player& player = turn.player;
    if (!buttons.dash_pressed || player.dash_used || !turn.may_dash()) {
        return;
    }
    const int y = turn.data.parts.movement.dash_eight_ways ? buttons.y : 0;
    const int ahead = player.facing == Facing::west ? -1 : 1;
    if (y < 0) {
        leave_ground(player);
    }
    player.dash_used = true;
    player.climbing = false;
    player.jumping = false;
    player.momentum = 0;
    player.velocity = heading(y != 0 ? buttons.x : ahead, y, turn.tuning.dash_speed);
    turn.begin_dash();
}

bool drop_through(Turn& turn) {
    if (!can_drop_through(turn)) {
        return false;
    }
    // One-way ground does not stop what overlaps it, however slightly.
    turn.shift(Axis::y, 1);
    leave_ground(turn.player);
    return true;
}

bool kick_off_wall(Turn& turn) {
    if (!turn.data.parts.movement.wall_jump) {
        return false;
    }
    for (const int side : {-1, 1}) {
        // The level's edges are not drawn, so they are not walls to climb.
        const Body beside = turn.body().moved(Axis::x, side * std::max(one_pixel, turn.tuning.step_height));
        if (has_any(turn.scene, beside.pixels(), solids)) {
            turn.player.velocity.x = -side * turn.tuning.run_speed.x;
            turn.player.facing = side > 0 ? Facing::west : Facing::east;
            turn.player.momentum = 0;
            turn.player.wall_jump_ticks = turn.tuning.wall_jump_ticks;
            return true;
        }
    }
    return false;
}

bool spend_air_jump(Turn& turn, const Buttons& buttons) {
    if (!buttons.jump_pressed || turn.player.air_jumps_used >= turn.data.parts.movement.air_jumps) {
        return false;
    }
    ++turn.player.air_jumps_used;
    return true;
}

bool find_jump(Turn& turn, const Buttons& buttons) {
    if (swims(turn)) {
        return is_at_surface(turn.scene, turn.body());
    }
    const bool has_footing = turn.player.on_ground || turn.player.climbing || turn.player.coyote_ticks > 0;
    return has_footing || kick_off_wall(turn) || spend_air_jump(turn, buttons);
}

/// A jump gains the speed of ground that rises.
void try_jump(Turn& turn, const Buttons& buttons, Vector ground_speed) {
    Player& player = turn.player;
    const bool remembered = count_down(player.buffer_ticks);
    if (!buttons.jump_pressed && !remembered) {
        return;
    }
    if (buttons.y > 0 && drop_through(turn)) {
        player.buffer_ticks = 0;
    } else if (find_jump(turn, buttons)) {
        leave_ground(player);
        player.jumping = true;
        player.buffer_ticks = 0;
        player.velocity.y = std::min<Fixed>(ground_speed.y, 0) - turn.tuning.jump_speed;
        turn.report(EventKind::jumped);
    } else if (buttons.jump_pressed) {
        player.buffer_ticks = turn.tuning.buffer_ticks;
    }
}

void climb(Turn& turn, const Buttons& buttons) {
    Player& player = turn.player;
    player.velocity = {buttons.x * turn.tuning.climb_speed.x, buttons.y * turn.tuning.climb_speed.y};
    turn.move(Axis::x, player.velocity.x);

    const Obstacles usual = turn.obstacles;
    const Fixed start = player.position.y;
    turn.obstacles.flags = has_ladder(turn, row_under(spine_of(turn))) ? solids : floors;
    const Fixed half_width = to_fixed(turn.tuning.player_size.width / 2 + 1);
    const Fixed reach = turn.obstacles.flags == solids || buttons.y < 0 ? half_width : 0;
    const bool blocked = move_round_corner(turn, Axis::y, player.velocity.y, reach, buttons.x);
    turn.obstacles = usual;

    if ((blocked && buttons.y > 0) || !has_ladder(turn, spine_of(turn))) {
        player.climbing = false;
        player.velocity.y = 0;
        player.coyote_ticks = turn.tuning.coyote_ticks;
        // Having climbed out of the top, come down on it.
        const Clearance back = turn.probe(turn.body(), Axis::y, std::max<Fixed>(0, start - player.position.y));
        turn.shift(Axis::y, back.blocked ? back.distance : 0);
    }
}

void go_sideways(Turn& turn, Fixed push) {
    Player& player = turn.player;
    const Fixed distance = turn.until_water(Axis::x, player.velocity.x + player.momentum + push);
    if (player.on_ground ? walk(turn, distance) : drift(turn, distance)) {
        // Whoever is pushed against a wall can still gather the speed to leave it.
        player.velocity.x = sign_of(player.velocity.x) == sign_of(distance) ? 0 : player.velocity.x;
        player.momentum = 0;
    }
}

/// Slips round a corner on the way up.
void go_up_or_down(Turn& turn, Fixed distance, int held_sideways) {
    const Clearance clear = move_along_wall(turn, Axis::y, distance, held_sideways);
    if (clear.blocked && (distance > 0 || move_round_corner(turn, Axis::y, distance - clear.distance,
                                                            turn.tuning.corner_slip.x, held_sideways))) {
        turn.player.velocity.y = 0;
    }
}

void swim(Turn& turn, const Buttons& buttons, Vector push) {
    const Tuning& tuning = turn.tuning;
    const int y = buttons.y == 0 && buttons.jump_held ? -1 : buttons.y;
    Vector target = heading(buttons.x, y, tuning.swim_speed);
    target.y = y < 0 ? target.y : std::max(target.y, tuning.sink_speed);
    const Vector top{tuning.swim_speed.x, std::max(tuning.swim_speed.y, tuning.sink_speed)};
    Vector& velocity = turn.player.velocity;
    for (const Axis axis : {Axis::x, Axis::y}) {
        const Fixed braked = std::clamp(velocity[axis], -top[axis], top[axis]);
        velocity[axis] = approach(braked, target[axis], tuning.swim_acceleration[axis]);
    }
    regain_air_moves(turn.player);
    turn.player.wall_jump_ticks = 0;
    go_sideways(turn, push.x);
    const Fixed wanted = velocity.y + push.y;
    const Fixed distance = wanted < 0 ? as_far_as_surface(turn.scene, turn.body(), wanted) : wanted;
    const Fixed stroke = velocity.y;
    go_up_or_down(turn, distance, buttons.x);
    // A current that holds a swimmer against the bottom or the roof does not undo their strokes.
    velocity.y = sign_of(stroke) == -sign_of(wanted) ? stroke : velocity.y;
}

void run(Turn& turn, const Buttons& buttons, Fixed push) {
    Player& player = turn.player;
    if (!count_down(player.wall_jump_ticks) && player.dash_ticks == 0) {
        const Fixed grip =
            player.on_ground ? grip_in(turn, row_under(turn.body().pixels()), floors) : turn.tuning.air_control;
        const Fixed top = walking_speed(turn).x;
        const Fixed speed = steered(turn, Axis::x, buttons.x * top, grip);
        player.velocity.x = player.swimming ? std::clamp(speed, -top, top) : speed;
    }
    go_sideways(turn, push);
}

Fixed gravity_now(const Turn& turn, const Buttons& buttons) {
    if (turn.player.velocity.y >= 0) {
        return turn.tuning.fall_gravity;
    }
    return turn.player.jumping && !buttons.jump_held ? turn.tuning.release_gravity : turn.tuning.rise_gravity;
}

Fixed fastest_fall(const Turn& turn, const Buttons& buttons) {
    const bool slides = turn.data.parts.movement.wall_slide && buttons.x != 0 &&
                        has_any(turn.scene, turn.body().moved(Axis::x, buttons.x).pixels(), solids);
    return std::min(turn.player.swimming ? turn.tuning.sink_speed : turn.tuning.max_fall_speed,
                    slides ? turn.tuning.wall_slide_speed : INT64_MAX);
}

/// An upward wind brings the player to its own speed, and a downward one adds to theirs.
void rise_or_fall(Turn& turn, const Buttons& buttons, const Push& push) {
    Player& player = turn.player;
    const Fixed limit = fastest_fall(turn, buttons);
    const Fixed before = std::min(player.velocity.y, limit);
    const Fixed lift = std::min<Fixed>(push.speed.y, 0);
    if (lift < 0 && before > lift) {
        player.velocity.y = std::max(before - turn.tuning.fall_gravity + lift / turn.tuning.lift_ticks, lift);
    } else {
        player.velocity.y = std::min(before + gravity_now(turn, buttons), lift < 0 ? lift : limit);
    }
    // The mean of the two speeds follows the true parabola, so a jump is as high at any tick rate.
    const Fixed distance = (before + player.velocity.y) / 2 + std::max<Fixed>(push.distance.y, 0);
    go_up_or_down(turn, distance > 0 ? turn.until_water(Axis::y, distance) : distance, buttons.x);
    player.jumping = player.jumping && player.velocity.y < lift;
}

void move_by_buttons(Turn& turn, const Buttons& buttons, const Push& push) {
    Player& player = turn.player;
    if (player.climbing) {
        climb(turn, buttons);
        return;
    }
    if (swims(turn)) {
        swim(turn, buttons, push.distance);
        return;
    }
    run(turn, buttons, push.distance.x);
    if (player.dash_ticks > 0) {
        go_up_or_down(turn, player.velocity.y, 0);
    } else if (!player.on_ground || push.speed.y < 0) {
        rise_or_fall(turn, buttons, push);
    }
}

void end_dash(Turn& turn) {
    const Vector top = turn.tuning.run_speed;
    Vector& velocity = turn.player.velocity;
    velocity = {std::clamp(velocity.x, -top.x, top.x), std::clamp(velocity.y, -top.y, top.y)};
}

/// `ground_speed` is that of the ground on which the tick began.
void update_momentum(Player& player, Vector ground_speed) {
    if (player.on_ground || player.climbing || player.swimming || player.dash_ticks > 0) {
        player.momentum = 0;
    } else if (ground_speed.x != 0) {
        player.momentum = ground_speed.x;
    }
}

void find_footing(Turn& turn) {
    Player& player = turn.player;
    const bool was_on_ground = player.on_ground;
    player.on_ground = !player.climbing && player.velocity.y >= 0 && turn.is_against(Axis::y, 1);
    if (!player.on_ground) {
        if (was_on_ground) {
            player.coyote_ticks = turn.tuning.coyote_ticks;
        } else {
            count_down(player.coyote_ticks);
        }
        return;
    }
    player.velocity.y = 0;
    player.coyote_ticks = 0;
    player.wall_jump_ticks = 0;
    regain_air_moves(player);
    if (!was_on_ground) {
        turn.report(EventKind::landed);
    }
}

} // namespace

void spring_up(Turn& turn) {
    leave_ground(turn.player);
    regain_air_moves(turn.player);
    // Height grows with the square of the speed.
    const Fixed height_ratio = *turn.spring_height * one_pixel / turn.tuning.jump_height;
    turn.player.velocity.y = -scaled(turn.tuning.jump_speed, square_root(height_ratio * one_pixel));
}

void control_platformer(Turn& turn, const Buttons& buttons) {
    Player& player = turn.player;
    if (buttons.x != 0 && player.wall_jump_ticks == 0 && player.dash_ticks == 0) {
        player.facing = buttons.x > 0 ? Facing::east : Facing::west;
    }
    const Push push = push_on(turn);
    const bool keeps_speed = turn.data.parts.movement.keep_platform_speed && player.on_ground;
    const Vector ground_speed = keeps_speed ? speed_of_ground(turn) : Vector{};
    grab_ladder(turn, buttons);
    start_dash(turn, buttons);
    try_jump(turn, buttons, ground_speed);
    move_by_buttons(turn, buttons, push);
    if (count_down(player.dash_ticks) && player.dash_ticks == 0) {
        end_dash(turn);
    }
    find_footing(turn);
    turn.notice_water();
    update_momentum(player, ground_speed);
    if (turn.spring_height) {
        spring_up(turn);
    }
}

} // namespace ledge::detail
