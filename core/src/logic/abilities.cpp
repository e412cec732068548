#include "logic/abilities.hpp"

#include "io/text.hpp"

namespace ledge::detail {
namespace {

const World* known_empowered(const World& world, const State& state) {
    if (!state.progress.allocated() || state.progress->abilities->empty()) {
        return &world;
    }
    const Empowered* last = state.empowered.last.get();
    const bool is_fresh =
        last != nullptr && &last->base.data() == &world.data() && last->abilities == state.progress->abilities;
    return is_fresh ? &last->world : nullptr;
}

} // namespace

World empowered(const World& world, const State& state) {
    const World* known = known_empowered(world, state);
    return known != nullptr ? *known : world.with_movement(movement_of(world, state));
}

const World& keep_empowered(const World& world, State& state) {
    if (const World* known = known_empowered(world, state)) {
        return *known;
    }
    state.empowered.last =
        std::make_shared<Empowered>(Empowered{world, state.progress->abilities, empowered(world, state)});
    return state.empowered.last->world;
}

Vector resized_on_its_feet(Vector position, Extent from, Extent to) {
    return {position.x + to_fixed(from.width - to.width) / 2, position.y + to_fixed(from.height - to.height)};
}

} // namespace ledge::detail

namespace ledge {

Movement movement_of(const World& world, const State& state) {
    return with_overrides(world.movement(), *state.progress->abilities);
}

void grant_ability(State& state, std::string_view key, double value) {
    if (!is_possible_ability(key, value)) {
        throw InputError(detail::in_quotes(std::string(key) + '=' + detail::number_text(value)) +
                         " cannot be an ability");
    }
    state.progress.edit().abilities.edit()[std::string(key)] = value;
}

} // namespace ledge
