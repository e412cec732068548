#include "logic/abilities.hpp"
#include "logic/effects.hpp"
#include "logic/memory.hpp"
#include "logic/talk.hpp"
#include "motion/phases.hpp"
#include "world/surroundings.hpp"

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
    const Scene before = detail::one_tick_before(turn.scene);
    if (detail::player_fits(before, turn.body().pixels())) {
        return;
    }
    const std::optional<Vector> place = detail::nearest_free_place(before, turn.player.position);
    if (!place) {
        turn.end(Outcome::dead);
    } else {
        turn.player.position = *place;
        turn.player.velocity = {};
    }
}

void move_player(detail::Turn& turn, Input input) {
    const detail::Buttons buttons = read_buttons(turn.player, input);
    turn.notice_water();
    if (turn.data.is_platformer()) {
        detail::control_platformer(turn, buttons);
    } else {
        detail::control_top_down(turn, buttons);
    }
    detail::count_down(turn.player.cooldown_ticks);
    const bool presses_up = input.up && turn.data.is_platformer();
    const bool is_at_door = (input.use || presses_up) && turn.running() && turn.knock(!turn.player.use_held);
    if (input.use && !turn.player.use_held && !turn.departure) {
        detail::press_use(turn);
    }
    if (detail::is_past_deadly_edge(turn.data, turn.body().pixels())) {
        turn.end(Outcome::dead);
    }
    turn.player.jump_held = input.jump;
    turn.player.dash_held = input.dash;
    turn.player.use_held = input.use || is_at_door;
}

} // namespace

std::optional<detail::Departure> detail::step(const World& world, State& state, Input input, std::vector<Event>* events,
                                              const LevelSource* levels) {
    if (state.outcome != Outcome::running) {
        return std::nullopt;
    }
    ++state.tick;
    // A door within a level needs no source, and leads to the level without the player's abilities.
    const LevelSource with_this_level = levels == nullptr ? LevelSource() : [&world, levels](std::uint64_t level) {
        return level == world.parts().id ? world : (*levels)(level);
    };
    Turn turn(state.progress.allocated() ? keep_empowered(world, state) : world, state, events,
              levels != nullptr ? &with_this_level : nullptr);
    unbury(turn);
    if (!turn.data.near.moving_flags.empty()) {
        meet_moving_entities(turn);
    }
    // A move of no length touches what the player is in.
    turn.shift(Axis::x, 0);
    if (turn.running()) {
        move_player(turn, input);
    }
    if (turn.data.near.flags.has(reactive) || turn.collected > 0 || state.visit.allocated()) {
        finish_logic(turn);
    }
    return std::move(turn.departure);
}

void step(const World& world, State& state, Input input, std::vector<Event>* events) {
    detail::step(world, state, input, events, nullptr);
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
    const std::uint64_t rest = detail::packed(player.cooldown_ticks, player.swimming ? 1 : 0);
    return rest == 0 && player.momentum == 0
               ? result
               : detail::mixed(detail::mixed(result, rest), static_cast<std::uint64_t>(player.momentum));
}

std::uint64_t hash(const State& state) {
    std::uint64_t result =
        detail::mixed(detail::mixed(hash(state.player), state.collected.digest()), state.arrival_door);
    for (const std::int64_t value :
         {state.tick, static_cast<std::int64_t>(state.outcome), state.respawn_position.x, state.respawn_position.y}) {
        result = detail::mixed(result, static_cast<std::uint64_t>(value));
    }
    return result + detail::hash_of_logic(state);
}

Box player_box(const World& world, const State& state) {
    const Extent size =
        state.progress.allocated() ? detail::empowered(world, state).player_size() : world.player_size();
    return {to_pixels(state.player.position.x), to_pixels(state.player.position.y), static_cast<double>(size.width),
            static_cast<double>(size.height)};
}

Clip player_clip(const World& world, const State& state) {
    const Player& player = state.player;
    if (player.climbing) {
        return Clip::climb;
    }
    if (detail::empowered(world, state).data().is_platformer() && !player.on_ground) {
        return player.velocity.y < 0 ? Clip::jump : Clip::fall;
    }
    return player.velocity == Vector{} ? Clip::idle : walk_clip(player.facing);
}

} // namespace ledge
