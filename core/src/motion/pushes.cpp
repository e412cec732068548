#include "motion/pushes.hpp"

#include "motion/zones.hpp"

namespace ledge::detail {
namespace {

/// Combines speeds so that two alike count once, opposite ones cancel, and their order does not matter.
class Strongest {
public:
    void add(Vector speed) {
        forward_ = {std::max(forward_.x, speed.x), std::max(forward_.y, speed.y)};
        backward_ = {std::min(backward_.x, speed.x), std::min(backward_.y, speed.y)};
    }
    [[nodiscard]] Vector total() const { return {forward_.x + backward_.x, forward_.y + backward_.y}; }

private:
    Vector forward_;
    Vector backward_;
};

/// `speed` is in tiles per second, and `tile` in pixels.
Fixed push_per_tick(const WorldData& data, Fixed speed, int tile) {
    return scaled(speed, data.tuning.push_strength) * tile / data.parts.movement.tick_rate;
}

Vector speed_given_by(const WorldData& data, const Piece& piece) {
    const Area::Corner way = piece.pointing(Facing::east);
    return {way.x * push_per_tick(data, piece.surface->push_speed, data.parts.cell_size.width),
            way.y * push_per_tick(data, piece.surface->push_speed, data.parts.cell_size.height)};
}

Push push_in(const Turn& turn, const Area& area, Flags flags, bool on_raft = false) {
    const auto is_felt = [on_raft](const Piece& piece) { return !on_raft || piece.flags.has(raft); };
    Strongest strongest;
    for_each_piece(turn.scene, area, flags, [&](const Piece& piece) {
        if (is_felt(piece) && piece.overlaps(area)) {
            strongest.add(speed_given_by(turn.data, piece));
        }
    });
    Push push{.speed = strongest.total()};
    for (const Axis axis : {Axis::x, Axis::y}) {
        const Way way = Way::of(area, axis, push.speed[axis]);
        const auto goes_along = [&](const Piece& piece) {
            return is_felt(piece) && sign_of(speed_given_by(turn.data, piece)[axis]) == way.direction;
        };
        if (way.direction != 0) {
            push.distance[axis] = at_most(push.speed[axis], pixels_among(turn.scene, way, flags, goes_along));
        }
    }
    return push;
}

Push push_of_conveyors(const Turn& turn) {
    if (!turn.data.is_platformer()) {
        const Area middle = middle_of(turn.body());
        return push_in(turn, middle, {Flag::conveyor}, has_any(turn.scene, middle, {raft}));
    }
    Push push = turn.player.on_ground ? push_in(turn, row_under(turn.body().pixels()), {Flag::conveyor}) : Push{};
    push.speed.y = 0;
    push.distance.y = 0;
    return push;
}

} // namespace

Push find_push(const Turn& turn) {
    const Push belt = push_of_conveyors(turn);
    const Push wind = push_in(turn, turn.body().pixels(), {Flag::wind});
    return {{belt.speed.x + wind.speed.x, belt.speed.y + wind.speed.y},
            {belt.distance.x + wind.distance.x, belt.distance.y + wind.distance.y}};
}

Vector speed_of_ground(const Turn& turn) {
    const Area underfoot = row_under(turn.body().pixels());
    Strongest platforms;
    for_each_entity(turn.scene, underfoot, [&](const IndexedEntity& indexed, const Room& room) {
        const Piece piece = piece_of(turn.scene, indexed, room);
        const std::int64_t tick = path_tick(turn.scene, indexed, room.level);
        if (piece.flags.any_of(carriers) && piece.box.y == underfoot.y && piece.overlaps(underfoot) &&
            !is_gone(turn.scene, piece) && tick != path_tick(one_tick_before(turn.scene), indexed, room.level)) {
            platforms.add(indexed.patrol.velocity_at(tick));
        }
    });
    return {platforms.total().x + push_of_conveyors(turn).speed.x, platforms.total().y};
}

Fixed fastest_push(const WorldData& data) {
    const Extent tile = data.parts.cell_size;
    const Fixed belt_or_wind = push_per_tick(data, data.near.top_push_speed, std::max(tile.width, tile.height));
    return 2 * belt_or_wind + data.near.top_ride_speed;
}

} // namespace ledge::detail
