#include "motion/phases.hpp"
#include "motion/zones.hpp"

namespace ledge::detail {
namespace {

/// An entity's move in this tick. Like the player's, it is along x and then along y.
struct Passage {
    Piece piece; ///< At the end of the move.
    Area from;

    [[nodiscard]] Area corner() const { return {piece.box.x, from.y, from.width, from.height}; }
    [[nodiscard]] Area start_on(Axis axis) const { return axis == Axis::x ? from : corner(); }
    [[nodiscard]] Area end_on(Axis axis) const { return axis == Axis::x ? corner() : piece.box; }
    [[nodiscard]] Area lane_on(Axis axis) const { return start_on(axis).joined(end_on(axis)); }
    [[nodiscard]] Vector motion() const { return {to_fixed(piece.box.x - from.x), to_fixed(piece.box.y - from.y)}; }
};

template <class Visit>
void for_each_passage(const Turn& turn, Flags wanted, Visit visit) {
    if (!turn.data.near.moving_flags.any_of(wanted)) {
        return;
    }
    const Area nearby = turn.body().pixels().grown(1);
    for_each_entity(turn.scene, nearby, [&](const IndexedEntity& indexed, const Room& room) {
        if (indexed.flags.any_of(wanted)) {
            const Passage passage{piece_of(turn.scene, indexed, room),
                                  piece_of(one_tick_before(turn.scene), indexed, room).box};
            if (passage.from != passage.piece.box && passage.from.joined(passage.piece.box).overlaps(nearby) &&
                !is_gone(turn.scene, passage.piece)) {
                visit(passage);
            }
        }
    });
}

bool is_riding(const Turn& turn, const Passage& passage) {
    const Area pixels = turn.body().pixels();
    const Flags flags = passage.piece.flags;
    if (!turn.data.is_platformer()) {
        return flags.has(raft) && passage.from.overlaps(middle_of(turn.body()));
    }
    if (turn.player.climbing) {
        return flags.has(Flag::ladder) && passage.from.overlaps(pixels);
    }
    return turn.player.on_ground && pixels.bottom() == passage.from.y && passage.from.overlaps(pixels.moved(0, 1));
}

void displace(Turn& turn, const Passage& passage, Axis axis, Fixed distance) {
    turn.obstacles.except = passage.piece.entity;
    if (axis == Axis::x && turn.data.is_platformer()) {
        drift(turn, distance);
    } else {
        turn.move(axis, distance);
    }
    turn.obstacles.except = nullptr;
}

/// Returns whether the entity met the player.
bool push_player(Turn& turn, const Passage& passage, Axis axis) {
    const Body body = turn.body();
    const int direction = sign_of(passage.motion()[axis]);
    const Piece& piece = passage.piece;
    const bool lifts = axis == Axis::y && direction < 0 && piece.flags.has(Flag::one_way) &&
                       turn.data.is_platformer() && !turn.player.climbing;
    if ((!piece.flags.has(Flag::solid) && !lifts) || passage.start_on(axis).overlaps(body.pixels()) ||
        !passage.lane_on(axis).overlaps(body.pixels())) {
        return false;
    }
    const Fixed distance = distance_to(body, axis, -direction, passage.end_on(axis));
    const bool crushes = piece.flags.has(Flag::solid) && !piece.has_role(Role::npc);
    if (!crushes && clearance(turn.scene, body, axis, distance, {turn.obstacles.flags, piece.entity}).blocked) {
        return false;
    }
    displace(turn, passage, axis, distance);
    if (turn.player.position[axis] != body.position[axis] + distance) {
        turn.end(Outcome::dead, &piece);
    }
    return true;
}

void carry_and_push(Turn& turn) {
    std::optional<Passage> ridden;
    for_each_passage(turn, carriers, [&](const Passage& passage) {
        // Of two platforms underfoot, the one that ends up higher has the player.
        if (is_riding(turn, passage) && (!ridden || passage.piece.box.y < ridden->piece.box.y)) {
            ridden = passage;
        }
    });
    std::optional<Piece> last_met;
    if (ridden) {
        turn.afloat = !turn.data.is_platformer();
        displace(turn, *ridden, Axis::x, ridden->motion().x);
        displace(turn, *ridden, Axis::y, ridden->motion().y);
        turn.afloat = false;
        last_met = ridden->piece;
    }
    for_each_passage(turn, floors, [&](const Passage& passage) {
        // A rider has gone ahead with the platform, unless a ceiling stopped them.
        const bool is_ridden = ridden && passage.piece.entity == ridden->piece.entity;
        for (const Axis axis : {Axis::x, Axis::y}) {
            if ((!is_ridden || (axis == Axis::y && passage.motion().y < 0)) && push_player(turn, passage, axis)) {
                last_met = passage.piece;
            }
        }
    });
    if (last_met && !player_fits(turn.scene, turn.body().pixels())) {
        turn.end(Outcome::dead, &*last_met);
    }
}

void touch_in_passing(Turn& turn, const Passage& passage) {
    const auto is_touched_at = [&](const Area& box) {
        Piece placed = passage.piece;
        placed.box = box;
        return !touched_part(placed, turn.body()).empty();
    };
    // What is solid has pushed the player out of its way, so only its new place counts.
    const bool passes = !passage.piece.flags.has(Flag::solid) &&
                        (is_touched_at(passage.lane_on(Axis::x)) || is_touched_at(passage.lane_on(Axis::y)));
    if (passes || is_touched_at(passage.piece.box)) {
        turn.touch(passage.piece, {turn.body(), !is_touched_at(passage.from)});
    }
}

} // namespace

void meet_moving_entities(Turn& turn) {
    if (turn.nearby.is_still() && turn.nearby.covers(turn.body().pixels().grown(1))) {
        return;
    }
    carry_and_push(turn);
    for_each_passage(turn, triggers, [&](const Passage& passage) { touch_in_passing(turn, passage); });
}

} // namespace ledge::detail
