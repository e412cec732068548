#include "play/holdings.hpp"

#include "base/lists.hpp"
#include "model/logic/logic_words.hpp"
#include "model/logic/variable_uses.hpp"
#include "model/world_map.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ledge::editor {
namespace {

bool lists_name(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

void note_obtainable(Obtainable& obtainable, const std::vector<VariableUse>& uses) {
    for (const VariableUse& use : uses) {
        const bool is_ability = use.kind == UseKind::ability;
        std::vector<std::string>& names = is_ability ? obtainable.abilities : obtainable.variables;
        if (!use.name.empty() && !lists_name(names, use.name) && (!is_ability || find_setting(use.name) != nullptr)) {
            names.push_back(use.name);
        }
    }
}

} // namespace

Obtainable obtainable_in(const Project& project) {
    Obtainable obtainable{mapped(project.variables, [](const NamedVariable& named) { return named.variable.name; })};
    note_obtainable(obtainable, defined_variable_uses(project));
    for (const LevelEntry& entry : project.levels) {
        if (const Level* level = loaded_level(entry)) {
            note_obtainable(obtainable, variable_uses(project, *level));
        }
    }
    return obtainable;
}

Holdings still_obtainable(Holdings holdings, const Obtainable& obtainable) {
    std::erase_if(holdings.variables, [&](const auto& held) { return !lists_name(obtainable.variables, held.first); });
    std::erase_if(holdings.abilities, [&](const auto& held) { return !lists_name(obtainable.abilities, held.first); });
    return holdings;
}

std::vector<std::string> held_words(const Journey& journey, const std::vector<std::string>& variables) {
    const State& state = journey.state();
    const double tick_rate = journey.world().movement().tick_rate;
    std::vector<std::string> words;
    for (const std::string& name : variables) {
        const std::uint64_t key = Variables::key_of(name);
        const int value = state.progress->variables.get(key);
        const std::string held = value == 1 ? name : fmt::format("{} {}", name, value);
        if (const auto* countdown = first_with(state.visit->countdowns, &Visit::Countdown::variable, key)) {
            words.push_back(
                fmt::format("{} for {:.1f} s", held, static_cast<double>(countdown->until - state.tick) / tick_rate));
        } else if (value != 0) {
            words.push_back(held);
        }
    }
    for (const auto& [key, value] : *state.progress->abilities) {
        words.push_back(ability_words(key, value));
    }
    return words;
}

} // namespace ledge::editor
