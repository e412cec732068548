// What the use button would do, for a game that shows a prompt.
#pragma once

#include <ledge/simulation.hpp>

namespace ledge {

/// The box of the waiting door that the player is in, or else of the nearest thing with a reaction to `use`. There is
/// none while the button would only turn a page.
[[nodiscard]] std::optional<Area> usable_at(const World& world, const State& state);

} // namespace ledge
