// Abilities change a level's settings, so a run that has some is played in a World of its own.
#pragma once

#include <ledge/simulation.hpp>

namespace ledge::detail {

struct Empowered {
    World base;
    Shared<MovementOverrides> abilities;
    World world;
};

/// The World with the state's abilities.
[[nodiscard]] World empowered(const World& world, const State& state);

/// The same, kept in the state. It lives until this is next called on that state.
[[nodiscard]] const World& keep_empowered(const World& world, State& state);

/// Where a box of another size goes, to keep the middle of its feet in place.
[[nodiscard]] Vector resized_on_its_feet(Vector position, Extent from, Extent to);

} // namespace ledge::detail
