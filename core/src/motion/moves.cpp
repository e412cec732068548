// Ways of moving that go further than a plain sweep: over slopes, round corners and into narrow gaps.
#include "motion/phases.hpp"

namespace ledge::detail {
namespace {

/// One over the square root of two, rounded down.
constexpr Fixed diagonal_share = 46340;

/// Takes one stride, rising first if that is what it needs. False if a wall is in the way.
bool stride_over(Turn& turn, Fixed stride) {
    const Body body = turn.body();
    if (!turn.probe(body, Axis::x, stride).blocked) {
        turn.shift(Axis::x, stride);
        return true;
    }
    const Fixed highest = turn.probe(body, Axis::y, -turn.tuning.step_height).distance;
    for (Fixed rise = to_next_pixel(body.position.y, -1); rise >= highest; rise -= one_pixel) {
        if (!turn.probe(body.moved(Axis::y, rise), Axis::x, stride).blocked) {
            turn.shift(Axis::y, rise);
            turn.shift(Axis::x, stride);
            return true;
        }
    }
    return false;
}

/// Puts the feet on ground within a step of them. Coming down from above also finds one-way slopes.
bool settle(Turn& turn) {
    const Fixed step = turn.tuning.step_height;
    const Fixed rise = turn.probe(turn.body(), Axis::y, -step).distance;
    const Clearance drop = turn.probe(turn.body().moved(Axis::y, rise), Axis::y, step - rise + 1);
    if (drop.blocked && rise + drop.distance != 0) {
        turn.shift(Axis::y, rise + drop.distance);
    }
    return drop.blocked;
}

/// Whether the way is empty and some ground stays under the player all along it.
bool is_level_walk(const Turn& turn, Fixed distance) {
    if (std::abs(distance) >= to_fixed(turn.tuning.player_size.width)) {
        return false;
    }
    const Area start = turn.body().pixels();
    const Area end = turn.body().moved(Axis::x, distance).pixels();
    const Area shared = start.clipped(end);
    const Body always_covered{{to_fixed(shared.x), turn.player.position.y},
                              {shared.width, turn.tuning.player_size.height}};
    return turn.probe(always_covered, Axis::y, 1).blocked && !has_any(turn.scene, start.joined(end), floors);
}

} // namespace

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

Buttons in_four_ways(Turn& turn, Buttons buttons, Vector reach) {
    if (buttons.x != 0 && buttons.y != 0) {
        const bool is_free_x = !turn.probe(turn.body(), Axis::x, buttons.x * reach.x).blocked;
        const bool is_free_y = !turn.probe(turn.body(), Axis::y, buttons.y * reach.y).blocked;
        const bool goes_upright = is_free_x == is_free_y ? toward(turn.player.facing).y == buttons.y : is_free_y;
        (goes_upright ? buttons.x : buttons.y) = 0;
    }
    turn_to_face(turn.player, buttons);
    return buttons;
}

bool walk(Turn& turn, Fixed distance) {
    if (distance == 0 || is_level_walk(turn, distance)) {
        return turn.move(Axis::x, distance).blocked;
    }
    while (distance != 0 && turn.running()) {
        const Fixed stride = turn.next_stride(Axis::x, distance);
        if (!stride_over(turn, stride)) {
            return true;
        }
        distance -= stride;
        if (!settle(turn)) {
            // Sinking by the least amount makes the far side of a narrow shaft a wall.
            turn.move(Axis::y, 1);
            return drift(turn, distance);
        }
    }
    return false;
}

bool drift(Turn& turn, Fixed distance) {
    while (turn.running()) {
        const Clearance clear = turn.move(Axis::x, distance);
        if (!clear.blocked) {
            return false;
        }
        distance -= clear.distance;
        const Fixed stride = turn.next_stride(Axis::x, distance);
        if (!clear.by_mask || !stride_over(turn, stride)) {
            return true;
        }
        distance -= stride;
    }
    return false;
}

Clearance move_along_wall(Turn& turn, Axis axis, Fixed distance, int push) {
    const Axis side = across(axis);
    if (push == 0 || distance == 0 || !turn.is_against(side, push)) {
        return turn.move(axis, distance);
    }
    const Body start = turn.body();
    const Fixed length = turn.probe(start, axis, distance).distance;
    const auto is_open_at = [&](Fixed offset) { return !turn.probe(start.moved(axis, offset), side, push).blocked; };
    const int direction = sign_of(distance);
    Fixed offset = is_open_at(length) ? length : to_next_pixel(start.position[axis], direction);
    for (; std::abs(offset) < std::abs(length); offset += direction * one_pixel) {
        if (is_open_at(offset)) {
            turn.shift(axis, offset);
            turn.move(side, push * one_pixel);
            Clearance rest = turn.move(axis, distance - offset);
            rest.distance += offset;
            return rest;
        }
    }
    return turn.move(axis, distance);
}

std::optional<Fixed> find_slip(const Turn& turn, Axis axis, int direction, Fixed reach, int side) {
    const Body body = turn.body();
    const Axis sideways = across(axis);
    std::optional<Fixed> best;
    for (const int way : {-1, 1}) {
        if (way == -side) {
            continue;
        }
        const Fixed room = std::abs(turn.probe(body, sideways, way * (best ? std::abs(*best) - 1 : reach)).distance);
        Fixed offset = to_next_pixel(body.position[sideways], way);
        for (; std::abs(offset) <= room; offset += way * one_pixel) {
            if (!turn.probe(body.moved(sideways, offset), axis, direction).blocked) {
                best = offset;
                break;
            }
        }
    }
    return best;
}

bool move_round_corner(Turn& turn, Axis axis, Fixed distance, Fixed reach, int side) {
    const Clearance clear = turn.move(axis, distance);
    if (!clear.blocked) {
        return false;
    }
    const std::optional<Fixed> slip = find_slip(turn, axis, sign_of(distance), reach, side);
    if (!slip) {
        return true;
    }
    turn.shift(across(axis), *slip);
    return turn.move(axis, distance - clear.distance).blocked;
}

Fixed grip_in(const Turn& turn, const Area& area, Flags flags) {
    std::optional<Fixed> grip;
    if (turn.data.near.has_friction) {
        for_each_piece(turn.scene, area, flags, [&](const Piece& piece) {
            // Without flags to go by, only a thing with a friction of its own is a surface.
            const Fixed friction = piece.surface->friction;
            if ((!flags.empty() || friction != one_pixel) && piece.overlaps(area)) {
                grip = std::max(grip.value_or(0), friction);
            }
        });
    }
    return grip.value_or(one_pixel);
}

Fixed steered(const Turn& turn, Axis axis, Fixed target, Fixed grip) {
    const Fixed velocity = turn.player.velocity[axis];
    const Fixed push = turn.tuning.acceleration[axis];
    const Fixed friction = turn.tuning.friction[axis];
    Fixed rate = push;
    if (sign_of(velocity) == -sign_of(target)) {
        rate = push + friction;
    } else if (std::abs(velocity) > std::abs(target)) {
        rate = friction;
    }
    return approach(velocity, target, std::max<Fixed>(scaled(rate, grip), sign_of(grip)));
}

} // namespace ledge::detail
