#include "motion/grid_walk.hpp"

#include "motion/pushes.hpp"
#include "motion/zones.hpp"

namespace ledge::detail {
namespace {

/// Shares of a tick. What rounding leaves of one begins no step.
constexpr Fixed whole_tick = one_pixel;
constexpr Fixed least_time = whole_tick / 256;

Vector fixed_size(Extent size) {
    return {to_fixed(size.width), to_fixed(size.height)};
}

/// The size of the whole cells that a body takes up.
Extent footprint_of(Extent size, Extent cell) {
    return {(size.width + cell.width - 1) / cell.width * cell.width,
            (size.height + cell.height - 1) / cell.height * cell.height};
}

Vector centred_in(const Area& area, Extent size) {
    return {to_fixed(area.x + floor_quotient(area.width - size.width, 2)),
            to_fixed(area.y + floor_quotient(area.height - size.height, 2))};
}

/// How far the body is past the last place on the grid, on each axis. A raft has a grid of its own, which goes with it.
Vector past_grid(const Scene& scene, const Body& body) {
    const Extent cell = scene.world.data().parts.cell_size;
    Vector origin;
    any_piece(scene, middle_of(body), {raft}, [&](const Piece& piece) {
        const Area& deck = piece.box;
        origin = centred_in(deck, {std::max(1, deck.width / cell.width) * cell.width,
                                   std::max(1, deck.height / cell.height) * cell.height});
        return true;
    });
    const Extent footprint = footprint_of(body.size, cell);
    const Vector inset = centred_in({0, 0, footprint.width, footprint.height}, body.size);
    Vector past;
    for (const Axis axis : {Axis::x, Axis::y}) {
        const Fixed place = body.position[axis] - origin[axis] - inset[axis];
        const Fixed side = fixed_size(cell)[axis];
        past[axis] = place - floor_quotient(place, side) * side;
    }
    return past;
}

/// The signed distances to the places on the grid before and behind, the nearer first.
std::array<Fixed, 2> ways_onto_grid(Fixed past, Fixed side) {
    return 2 * past <= side ? std::array{-past, side - past} : std::array{side - past, -past};
}

/// A move to the next place on the grid.
struct GridStep {
    Axis axis = Axis::x;
    Fixed distance = 0; ///< Signed.
    Fixed speed = 0;    ///< Not signed.
};

Fixed cell_side(const Turn& turn, Axis axis) {
    return fixed_size(turn.data.parts.cell_size)[axis];
}

std::optional<GridStep> step_under_way(const Turn& turn, Vector past) {
    for (const Axis axis : {Axis::x, Axis::y}) {
        const Fixed velocity = turn.player.velocity[axis];
        if (velocity != 0 && past[axis] != 0) {
            return GridStep{axis, (velocity > 0 ? cell_side(turn, axis) : 0) - past[axis], std::abs(velocity)};
        }
    }
    return std::nullopt;
}

std::optional<GridStep> step_onto_grid(const Turn& turn, Vector past) {
    for (const Axis axis : {Axis::x, Axis::y}) {
        if (past[axis] == 0) {
            continue;
        }
        for (const Fixed distance : ways_onto_grid(past[axis], cell_side(turn, axis))) {
            if (!turn.probe(turn.body(), axis, distance).blocked) {
                return GridStep{axis, distance, walking_speed(turn)[axis]};
            }
        }
    }
    return std::nullopt;
}

/// A blocked step is begun only to touch something on its way, such as a lock.
bool is_worth_taking(const Turn& turn, Axis axis, Fixed distance) {
    const Body body = turn.body();
    const Clearance clear = turn.probe(body, axis, distance);
    const Area lane = body.pixels().joined(body.moved(axis, clear.distance).pixels());
    return !clear.blocked || any_piece(turn.scene, lane.grown(1), triggers, [&](const Piece& piece) {
        return touched_part(piece, body).empty() && !touched_part(piece, body, axis, clear.distance).empty();
    });
}

/// The player's own step, or else the one that a conveyor or the wind makes them take.
std::optional<GridStep> fresh_step(Turn& turn, const Buttons& buttons) {
    const Buttons held = in_four_ways(turn, buttons, fixed_size(turn.data.parts.cell_size));
    const Vector push = push_on(turn).speed;
    const Vector own{held.x * walking_speed(turn).x, held.y * walking_speed(turn).y};
    const Axis first = held.y != 0 ? Axis::y : Axis::x;
    for (const Axis axis : {first, across(first)}) {
        const Fixed speed = own[axis] + push[axis];
        const Fixed distance = sign_of(speed) * cell_side(turn, axis);
        if (speed != 0 && is_worth_taking(turn, axis, distance)) {
            return GridStep{axis, distance, std::abs(speed)};
        }
    }
    return std::nullopt;
}

/// Also gives the player its velocity. Nothing if they are to stand.
std::optional<GridStep> next_step(Turn& turn, const Buttons& buttons) {
    const Vector past = past_grid(turn.scene, turn.body());
    std::optional<GridStep> next = step_under_way(turn, past);
    next = next ? next : step_onto_grid(turn, past);
    next = next ? next : fresh_step(turn, buttons);
    turn.player.velocity = {};
    if (next) {
        next->speed = std::max(next->speed, turn.tuning.slowest_step[next->axis]);
        turn.player.velocity[next->axis] = sign_of(next->distance) * next->speed;
    }
    return next;
}

} // namespace

Vector snapped_to_grid(const Scene& scene, const Body& body) {
    const Vector past = past_grid(scene, body);
    const Vector cell = fixed_size(scene.world.data().parts.cell_size);
    const Swept swept = sweep(scene, body, {ways_onto_grid(past.x, cell.x)[0], ways_onto_grid(past.y, cell.y)[0]});
    return swept.blocked_x || swept.blocked_y ? body.position : swept.body.position;
}

Body with_reach(const WorldData& data, const Body& body) {
    if (!data.tuning.walks_on_grid) {
        return body;
    }
    const Extent footprint = footprint_of(body.size, data.parts.cell_size);
    const Vector inset = centred_in({0, 0, footprint.width, footprint.height}, body.size);
    return {{body.position.x - inset.x, body.position.y - inset.y}, footprint};
}

bool is_in_mid_step(const Turn& turn) {
    return step_under_way(turn, past_grid(turn.scene, turn.body())).has_value();
}

void walk_on_grid(Turn& turn, const Buttons& buttons) {
    for (Fixed time = whole_tick; turn.running() && !turn.spring_height;) {
        const std::optional<GridStep> next = next_step(turn, buttons);
        if (!next || time < least_time) {
            return;
        }
        const Fixed reach = scaled(next->speed, time);
        if (turn.move(next->axis, std::clamp(next->distance, -reach, reach)).blocked) {
            turn.player.velocity = {};
            return;
        }
        if (reach < std::abs(next->distance)) {
            return;
        }
        time -= std::max<Fixed>(1, std::abs(next->distance) * whole_tick / next->speed);
        turn.player.velocity = {};
        turn.notice_water();
    }
}

} // namespace ledge::detail
