#include "game/passing.hpp"

#include "logic/abilities.hpp"
#include "logic/effects.hpp"
#include "logic/memory.hpp"
#include "motion/phases.hpp"
#include "motion/pushes.hpp"
#include "world/surroundings.hpp"

#include <utility>

namespace ledge::detail {
namespace {

/// For what is looked at beside a move: steps, corners, signs and the room that is made for the player.
constexpr int tiles_in_hand = 4;

int reach_of_a_tick(const WorldData& data, const Player& player) {
    const Tuning& tuning = data.tuning;
    const Fixed own = std::max({std::abs(player.velocity.x), std::abs(player.velocity.y), tuning.top_speed});
    const Fixed fastest = std::min(own + std::abs(player.momentum) + fastest_push(data), to_fixed(max_world_pixels));
    const Extent tile = data.parts.cell_size;
    const int reach = 2 * (ceil_pixel(fastest) + std::max(tuning.player_size.width, tuning.player_size.height)) +
                      tiles_in_hand * std::max(tile.width, tile.height);
    return std::min(reach, max_world_pixels);
}

/// As far from the middle of the arrival's lower edge as the player was from the door's, but inside it.
Vector with_offset(const Departure& departure, const Area& arrival, Extent size_before, Extent size) {
    const Vector offset{departure.player.position.x - standing_in(departure.door.box, size_before).x,
                        departure.player.position.y - standing_in(departure.door.box, size_before).y};
    const Fixed sideways = to_fixed(std::max(0, arrival.width - size.width) / 2);
    const Fixed upward = to_fixed(std::max(0, arrival.height - size.height));
    const Vector middle = standing_in(arrival, size);
    return {middle.x + std::clamp(offset.x, -sideways, sideways), middle.y + std::clamp<Fixed>(offset.y, -upward, 0)};
}

} // namespace

World joined_for(const World& world, const State& state, const LevelSource& levels) {
    if (world.parts().joins.empty()) {
        return world;
    }
    const int reach = reach_of_a_tick(empowered(world, state).data(), state.player);
    // With some to spare, so that gaining speed does not join it again in each tick. A new neighbour may have a faster
    // conveyor or platform, so the reach is checked again.
    return world.data().margin >= reach ? world : joined_for(world.joined(levels, reach + reach / 2), state, levels);
}

const WorldData::Neighbour* neighbour_holding(const World& world, const State& state, Vector position) {
    if (world.data().neighbours.empty()) {
        return nullptr;
    }
    return neighbour_at(world.data(), Body{position, empowered(world, state).player_size()}.pixels().center());
}

World cross_join(const World& left, const WorldData::Neighbour& neighbour, State& state, const LevelSource& levels) {
    World entered = joined_for(neighbour.world, state, levels);
    const World before = empowered(left, state);
    const Area::Corner origin = neighbour.bounds.origin();
    begin_visit_by_join(before, entered, origin, state);
    change_level(left, entered, state);
    for (Vector* place : {&state.player.position, &state.respawn_position}) {
        *place = {place->x - to_fixed(origin.x), place->y - to_fixed(origin.y)};
    }
    Turn turn(keep_empowered(entered, state), state, nullptr);
    state.player.position = resized_on_its_feet(state.player.position, before.player_size(), turn.tuning.player_size);
    make_room(turn);
    return entered;
}

World pass_door(const World& left, const Departure& departure, Input input, State& state, const LevelSource& levels) {
    World entered = joined_for(departure.destination, state, levels);
    const Extent size_before = empowered(left, state).player_size();
    change_level(left, entered, state);
    begin_visit_by_door(entered, state);
    const World world = empowered(entered, state);
    const WorldEntity& door = *departure.door.entity;
    const WorldEntity* arrival = world.find_entity(door.door_entity);
    if (arrival != nullptr && door.door.keeps_motion) {
        start_at(world, state, with_offset(departure, arrival->box, size_before, world.player_size()));
    } else {
        start_in(world, state, arrival);
    }
    if (door.door.keeps_motion) {
        const Player placed = std::exchange(state.player, departure.player);
        state.player.position = placed.position;
        state.player.on_ground = placed.on_ground && (departure.player.on_ground || !world.data().is_platformer());
    }
    // A button that stays down through the door is not a new press.
    state.player.jump_held = input.jump;
    state.player.dash_held = input.dash;
    state.player.use_held = input.use || (input.up && door.door.waits_for_use);
    return entered;
}

} // namespace ledge::detail
