#include "motion/phases.hpp"

#include <type_traits>

namespace ledge {
namespace {

static_assert(std::is_trivially_copyable_v<Player>);

detail::Buttons read_buttons(const Player& player, Input input) {
    return {.x = static_cast<int>(input.right) - static_cast<int>(input.left),
            .y = static_cast<int>(input.down) - static_cast<int>(input.up),
            .jump_held = input.jump,
            .jump_pressed = input.jump && !player.jump_held,
            .dash_pressed = input.dash && !player.dash_held};
}

/// An edit to the level or to the player's size can bury the player between two ticks.
void unbury(detail::Turn& turn) {
    const Scene before{turn.scene.world, turn.scene.tick - 1, turn.scene.collected};
    const std::optional<Vector> place = detail::nearest_free_place(before, turn.player.position);
    if (!place) {
        turn.end(Outcome::dead);
    } else if (*place != turn.player.position) {
        turn.player.position = *place;
        turn.player.velocity = {};
    }
}

bool is_past_deadly_edge(const detail::Turn& turn) {
    const Area area = turn.body().pixels();
    const Edges edges = turn.data.parts.edges;
    return (edges.left == Edge::deadly && area.right() <= 0) || (edges.top == Edge::deadly && area.bottom() <= 0) ||
           (edges.right == Edge::deadly && area.x >= turn.data.bounds.width) ||
           (edges.bottom == Edge::deadly && area.y >= turn.data.bounds.height);
}

std::optional<detail::Piece> nearest_sign(const World& world, const State& state) {
    const Body body{state.player.position, world.player_size()};
    const Area pixels = body.pixels();
    const Area earshot = pixels.grown((world.parts().cell_size.width + 1) / 2);
    const auto distance = [&](const Area& box) {
        return std::abs(box.x + box.width / 2 - pixels.x - pixels.width / 2) +
               std::abs(box.y + box.height / 2 - pixels.y - pixels.height / 2);
    };
    std::optional<detail::Piece> nearest;
    detail::for_each_piece({world, state.tick, &state.collected}, earshot, {Flag::sign}, [&](const auto& piece) {
        const bool at_hand = piece.has_role(Role::npc) || !detail::touched_part(piece, body).empty();
        if (at_hand && (!nearest || distance(piece.box) < distance(nearest->box))) {
            nearest = piece;
        }
    });
    return nearest;
}

} // namespace

void step(const World& world, State& state, Input input, std::vector<Event>* events) {
    if (state.outcome != Outcome::running) {
        return;
    }
    ++state.tick;
    detail::Turn turn(world, state, events);
    unbury(turn);
    detail::meet_moving_entities(turn);
    // A move of no length touches what the player is in.
    turn.shift(Axis::x, 0);
    if (!turn.running()) {
        return;
    }
    const detail::Buttons buttons = read_buttons(state.player, input);
    if (turn.data.is_platformer()) {
        detail::control_platformer(turn, buttons);
    } else {
        detail::control_top_down(turn, buttons);
    }
    if (input.use && !state.player.use_held) {
        if (const std::optional<detail::Piece> sign = nearest_sign(world, state)) {
            turn.report(EventKind::used, &*sign);
        }
    }
    if (is_past_deadly_edge(turn)) {
        turn.end(Outcome::dead);
    }
    state.player.jump_held = input.jump;
    state.player.dash_held = input.dash;
    state.player.use_held = input.use;
}

std::uint64_t hash(const Player& player) {
    std::uint64_t timers = 0;
    for (const std::uint16_t ticks :
         {player.coyote_ticks, player.buffer_ticks, player.dash_ticks, player.wall_jump_ticks}) {
        timers = timers << 16U | ticks;
    }
    std::uint64_t switches = detail::packed(player.air_jumps_used, static_cast<int>(player.facing));
    for (const bool on : {player.on_ground, player.climbing, player.jumping, player.dash_used, player.jump_held,
                          player.dash_held, player.use_held}) {
        switches = switches << 1U | (on ? 1U : 0U);
    }
    std::uint64_t result = detail::mixed(detail::mixed(0, timers), switches);
    for (const Fixed value : {player.position.x, player.position.y, player.velocity.x, player.velocity.y}) {
        result = detail::mixed(result, static_cast<std::uint64_t>(value));
    }
    return result;
}

std::uint64_t hash(const State& state) {
    std::uint64_t result =
        detail::mixed(detail::mixed(hash(state.player), state.collected.digest()), state.arrival_door);
    for (const std::int64_t value :
         {state.tick, static_cast<std::int64_t>(state.outcome), state.respawn_position.x, state.respawn_position.y}) {
        result = detail::mixed(result, static_cast<std::uint64_t>(value));
    }
    return result;
}

Box player_box(const World& world, const State& state) {
    const Extent size = world.player_size();
    return {to_pixels(state.player.position.x), to_pixels(state.player.position.y), static_cast<double>(size.width),
            static_cast<double>(size.height)};
}

Clip player_clip(const World& world, const State& state) {
    const Player& player = state.player;
    if (player.climbing) {
        return Clip::climb;
    }
    if (world.data().is_platformer() && !player.on_ground) {
        return player.velocity.y < 0 ? Clip::jump : Clip::fall;
    }
    return player.velocity == Vector{} ? Clip::idle : walk_clip(player.facing);
}

std::optional<Message> message_at(const World& world, const State& state) {
    const std::optional<detail::Piece> sign = nearest_sign(world, state);
    if (!sign) {
        return std::nullopt;
    }
    return Message{sign->behaviour->text, sign->thing, sign->box};
}

} // namespace ledge
