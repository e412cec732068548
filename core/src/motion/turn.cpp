#include "motion/turn.hpp"

namespace ledge::detail {
namespace {

Area lane_of(const Body& body, Axis axis, Fixed distance) {
    return body.pixels().joined(body.moved(axis, distance).pixels());
}

} // namespace

Area touched_part(const Piece& piece, const Body& body, Axis axis, Fixed distance) {
    const auto part_when_nudged = [&](Axis side, Fixed nudge) {
        const Area part = piece.within(lane_of(body.moved(side, nudge), axis, distance));
        return part.empty() ? Area{} : part;
    };
    Area part = part_when_nudged(Axis::x, 0);
    if (piece.flags.any_of(floors)) {
        part = part.joined(part_when_nudged(Axis::y, 1));
    }
    if (piece.flags.has(Flag::solid)) {
        part = part.joined(part_when_nudged(Axis::y, -1));
        part = part.joined(part_when_nudged(Axis::x, 1)).joined(part_when_nudged(Axis::x, -1));
    }
    return part;
}

Vector standing_in(const Area& area, Extent player_size) {
    return {to_fixed(area.x + floor_quotient(area.width - player_size.width, 2)),
            to_fixed(area.bottom() - player_size.height)};
}

Turn::Turn(const World& world, State& played, std::vector<Event>* events)
    : data(world.data()),
      tuning(data.tuning),
      scene{world, played.tick, &played.collected},
      state(played),
      player(played.player),
      obstacles(player_obstacles(data)),
      events_(events) {}

Clearance Turn::move(Axis axis, Fixed distance) {
    if (distance == 0) {
        return {};
    }
    const Clearance clear = probe(body(), axis, distance);
    if (clear.distance != 0) {
        shift(axis, clear.distance);
    }
    return clear;
}

void Turn::shift(Axis axis, Fixed distance) {
    if (!running()) {
        return;
    }
    const Body start = body();
    const int direction = sign_of(distance);
    const Area nearby = lane_of(start, axis, distance).grown(1);
    const bool is_falling = axis == Axis::y && direction > 0 && obstacles.except == nullptr;
    const auto is_entering = [&](const Piece& piece) { return touched_part(piece, start).empty(); };

    // The first pass finds where the move ends, so that the second touches nothing beyond that.
    Fixed length = std::abs(distance);
    bool touches_any = false;
    for_each_piece(scene, nearby, triggers, [&](const Piece& piece) {
        const Area part = touched_part(piece, start, axis, distance);
        if (part.empty()) {
            return;
        }
        touches_any = true;
        const bool lands_on_spring = is_falling && throws_player(piece, false);
        if (piece.flags.has(Flag::hazard) || lands_on_spring || finishes_level(piece, is_entering(piece))) {
            length = std::clamp<Fixed>(distance_to(start, axis, direction, part) * direction + 1, 0, length);
        }
    });
    player.position[axis] += length * direction;
    if (touches_any) {
        touch_in_order(start, axis, length * direction);
    }
}

void Turn::touch_in_order(const Body& start, Axis axis, Fixed distance) {
    const int direction = sign_of(distance);
    const Area nearby = lane_of(start, axis, distance).grown(1);
    // Each pass touches what lies at one distance and finds the next, as a sorted list would have to allocate.
    for (std::optional<Fixed> next = 0; next;) {
        const Fixed reached = *next;
        next.reset();
        for_each_piece(scene, nearby, triggers, [&](const Piece& piece) {
            const Area part = touched_part(piece, start, axis, distance);
            if (part.empty()) {
                return;
            }
            const Fixed away = std::max<Fixed>(distance_to(start, axis, direction, part) * direction, 0);
            if (away == reached) {
                touch(piece, touched_part(piece, start).empty());
            } else if (away > reached) {
                next = std::min(away, next.value_or(away));
            }
        });
    }
}

void Turn::touch(const Piece& piece, bool entering) {
    if (piece.flags.has(Flag::collectible) && state.collected.insert(piece.thing)) {
        report(EventKind::collected, &piece);
    }
    if (piece.flags.has(Flag::checkpoint) && entering) {
        set_checkpoint(piece);
    }
    if (piece.flags.has(Flag::door) && entering) {
        report(EventKind::door, &piece);
    }
    if (throws_player(piece, entering) && !spring_height) {
        spring_height = piece.surface->spring_height;
        report(EventKind::sprung, &piece);
    }
    if (piece.flags.has(Flag::hazard)) {
        end(Outcome::dead, &piece);
    } else if (finishes_level(piece, entering)) {
        end(Outcome::goal, &piece);
    }
}

bool Turn::finishes_level(const Piece& piece, bool entering) const {
    if (piece.flags.has(Flag::goal)) {
        return true;
    }
    return piece.flags.has(Flag::door) && entering && !data.flags.has(Flag::goal) &&
           piece.thing.key() != state.arrival_door;
}

bool Turn::throws_player(const Piece& piece, bool entering) const {
    if (!piece.flags.has(Flag::spring) || piece.surface->spring_height == 0) {
        return false;
    }
    if (!data.is_platformer()) {
        return entering;
    }
    // Ground with a spring in it works from the top only.
    const Area pixels = body().pixels();
    const bool is_below = piece.overlaps({pixels.x, pixels.bottom(), pixels.width, 1});
    return player.velocity.y >= 0 && (is_below || !piece.flags.any_of(floors));
}

void Turn::set_checkpoint(const Piece& piece) {
    const Area place = piece.flags.any_of(floors) ? piece.box.moved(0, -piece.box.height) : piece.box;
    const Vector position = standing_in(place, tuning.player_size);
    if (position != state.respawn_position) {
        state.respawn_position = position;
        report(EventKind::checkpoint, &piece);
    }
}

void Turn::report(EventKind kind, const Piece* cause) {
    if (events_ != nullptr) {
        events_->push_back(cause != nullptr ? Event{kind, cause->thing, cause->box} : Event{kind, {}, body().pixels()});
    }
}

void Turn::end(Outcome outcome, const Piece* cause) {
    if (running()) {
        state.outcome = outcome;
        report(outcome == Outcome::goal ? EventKind::goal : EventKind::died, cause);
    }
}

} // namespace ledge::detail
