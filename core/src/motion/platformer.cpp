#include "motion/phases.hpp"

namespace ledge::detail {
namespace {

Area row_under(const Area& area) {
    return {area.x, area.bottom(), area.width, 1};
}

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

void grab_ladder(Turn& turn, const Buttons& buttons) {
    Player& player = turn.player;
    if (buttons.y == 0 || player.climbing || player.jumping || player.dash_ticks > 0) {
        return;
    }
    const bool steps_down = player.on_ground && buttons.y > 0;
    if (has_ladder(turn, steps_down ? row_under(spine_of(turn)) : spine_of(turn))) {
        leave_ground(player);
        regain_air_moves(player);
        player.climbing = true;
    }
}

void start_dash(Turn& turn, const Buttons& buttons) {
    Player& player = turn.player;
    if (buttons.dash_pressed && turn.data.parts.movement.dash && !player.dash_used && player.dash_ticks == 0) {
        player.dash_ticks = turn.tuning.dash_ticks;
        player.dash_used = true;
        player.climbing = false;
        player.jumping = false;
        player.velocity = {player.facing == Facing::west ? -turn.tuning.dash_speed.x : turn.tuning.dash_speed.x, 0};
        turn.begin_dash();
    }
}

bool drop_through(Turn& turn) {
    if (!turn.player.on_ground || clearance(turn.scene, turn.body(), Axis::y, 1, {solids}).blocked) {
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

void try_jump(Turn& turn, const Buttons& buttons) {
    Player& player = turn.player;
    const bool remembered = count_down(player.buffer_ticks);
    if (!buttons.jump_pressed && !remembered) {
        return;
    }
    const bool has_footing = player.on_ground || player.climbing || player.coyote_ticks > 0;
    if (buttons.y > 0 && drop_through(turn)) {
        player.buffer_ticks = 0;
    } else if (has_footing || kick_off_wall(turn) || spend_air_jump(turn, buttons)) {
        leave_ground(player);
        player.jumping = true;
        player.buffer_ticks = 0;
        player.velocity.y = -turn.tuning.jump_speed;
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

void run(Turn& turn, const Buttons& buttons) {
    Player& player = turn.player;
    if (!count_down(player.wall_jump_ticks) && player.dash_ticks == 0) {
        const Fixed grip =
            player.on_ground ? grip_in(turn, row_under(turn.body().pixels()), floors) : turn.tuning.air_control;
        player.velocity.x = steered(turn, Axis::x, buttons.x * turn.tuning.run_speed.x, grip);
    }
    if (player.on_ground ? walk(turn, player.velocity.x) : drift(turn, player.velocity.x)) {
        player.velocity.x = 0;
    }
}

Fixed gravity_now(const Turn& turn, const Buttons& buttons) {
    if (turn.player.velocity.y >= 0) {
        return turn.tuning.fall_gravity;
    }
    return turn.player.jumping && !buttons.jump_held ? turn.tuning.release_gravity : turn.tuning.rise_gravity;
}

void rise_or_fall(Turn& turn, const Buttons& buttons) {
    Player& player = turn.player;
    const bool slides = turn.data.parts.movement.wall_slide && buttons.x != 0 &&
                        has_any(turn.scene, turn.body().moved(Axis::x, buttons.x).pixels(), solids);
    const Fixed limit = std::min(turn.tuning.max_fall_speed, slides ? turn.tuning.wall_slide_speed : INT64_MAX);
    const Fixed before = std::min(player.velocity.y, limit);
    player.velocity.y = std::min(before + gravity_now(turn, buttons), limit);
    // The mean of the two speeds follows the true parabola, so a jump is as high at any tick rate.
    const Fixed distance = (before + player.velocity.y) / 2;
    const Clearance clear = move_along_wall(turn, Axis::y, distance, buttons.x);
    if (clear.blocked && (distance > 0 || move_round_corner(turn, Axis::y, distance - clear.distance,
                                                            turn.tuning.corner_slip.x, buttons.x))) {
        player.velocity.y = 0;
    }
    player.jumping = player.jumping && player.velocity.y < 0;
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
    grab_ladder(turn, buttons);
    start_dash(turn, buttons);
    try_jump(turn, buttons);
    if (player.climbing) {
        climb(turn, buttons);
    } else {
        run(turn, buttons);
        if (!player.on_ground && player.dash_ticks == 0) {
            rise_or_fall(turn, buttons);
        }
    }
    if (count_down(player.dash_ticks) && player.dash_ticks == 0) {
        player.velocity.x = std::clamp(player.velocity.x, -turn.tuning.run_speed.x, turn.tuning.run_speed.x);
    }
    find_footing(turn);
    if (turn.spring_height) {
        spring_up(turn);
    }
}

} // namespace ledge::detail
