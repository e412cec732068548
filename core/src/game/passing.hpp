// Takes a run from one level to another, through a door or over a join.
#pragma once

#include "motion/turn.hpp"

namespace ledge::detail {

/// For each tick. A level is joined as far as a tick can reach, so this bounds how many neighbours a push loads.
inline constexpr Fixed fastest_push_by_a_game = to_fixed(max_cell_pixels);

/// The level with its joins open, as far as the player could get in one tick from anywhere in it.
[[nodiscard]] World joined_for(const World& world, const State& state, const LevelSource& levels);

/// The neighbour that a player at `position` has gone over to, or null.
[[nodiscard]] const WorldData::Neighbour* neighbour_holding(const World& world, const State& state, Vector position);

/// These two return the level that was entered, joined. The state is then of that level.
[[nodiscard]] World cross_join(const World& left, const WorldData::Neighbour& neighbour, State& state,
                               const LevelSource& levels);
[[nodiscard]] World pass_door(const World& left, const Departure& departure, Input input, State& state,
                              const LevelSource& levels);

} // namespace ledge::detail
