// What a run's logic has made of the things in a World: which are there, and how far along their paths.
#pragma once

#include "world/world_data.hpp"

#include <ledge/simulation.hpp>
#include <ledge/sweep.hpp>

namespace ledge::detail {

/// The thing as a State remembers it, with its level named.
[[nodiscard]] inline Thing remembered(const World& world, const Thing& thing) {
    return thing.level == 0 ? thing.in_level(world.parts().id) : thing;
}

[[nodiscard]] bool all_hold(const Scene& scene, const std::vector<Condition>& conditions);

/// The first on that trigger whose conditions hold, or null.
[[nodiscard]] const Reaction* reaction_to(const Scene& scene, const Logic& logic, Trigger trigger);

/// `thing.level` is 0 for the scene's own.
[[nodiscard]] bool is_absent(const Scene& scene, const Thing& thing, const Behaviour& behaviour);

[[nodiscard]] std::int64_t clocked_tick(const Scene& scene, const IndexedEntity& indexed, std::uint64_t level);

/// The tick of its path that an entity is at. `level` is 0 for the scene's own.
[[nodiscard]] inline std::int64_t path_tick(const Scene& scene, const IndexedEntity& indexed, std::uint64_t level) {
    return indexed.has_own_clock ? clocked_tick(scene, indexed, level) : scene.tick;
}

} // namespace ledge::detail
