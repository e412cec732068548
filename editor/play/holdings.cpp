#include "play/holdings.hpp"

#include "base/lists.hpp"
#include "model/logic/logic_words.hpp"
#include "model/logic/variable_uses.hpp"
#include "model/world_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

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

/// Whether the effect treats its variable as an item: it adds to it, spends it, or is the picking up of it.
bool handles_item(const Reaction& reaction, const Effect& effect) {
    const bool is_pickup =
        reaction.has(EffectKind::remove) && (reaction.on == Trigger::touch || reaction.on == Trigger::use);
    const bool spends =
        effect.value == 0 && first_with(reaction.conditions, &Condition::variable, effect.name) != nullptr;
    return effect.kind == EffectKind::add || (effect.kind == EffectKind::set && (is_pickup || spends));
}

/// Calls visit(const std::vector<Reaction>&) for each type, and for each entity of a loaded level that has its own.
template <class Visitor>
void for_all_reactions(const Project& project, Visitor visit) {
    for (const Tileset& tileset : project.tilesets) {
        for (const TileType& type : tileset.types) {
            visit(type.behaviour.logic.reactions);
        }
    }
    for (const EntityType& type : project.entity_types) {
        visit(type.behaviour.logic.reactions);
    }
    for (const LevelEntry& entry : project.levels) {
        const Level* const level = loaded_level(entry);
        for (std::size_t index = 0; level != nullptr && index < level->layers.size(); ++index) {
            for (const Entity& entity : level->layers[index].entities) {
                if (entity.behaviour.reactions) {
                    visit(*entity.behaviour.reactions);
                }
            }
        }
    }
}

const Visit::Countdown* countdown_of(const State& state, const std::string& variable) {
    return first_with(state.visit->countdowns, &Visit::Countdown::variable, Variables::key_of(variable));
}

/// Those that are not 0.
std::set<std::string> raised_flags(const Project& project, const State& state) {
    std::set<std::string> flags;
    for (const NamedVariable& named : project.variables) {
        const Variable& variable = named.variable;
        if (state.progress->variables.get(variable.name) != 0 && !variable.counts_collectibles &&
            countdown_of(state, variable.name) == nullptr) {
            flags.insert(variable.name);
        }
    }
    const auto drop_items = [&flags](const std::vector<Reaction>& reactions) {
        for (const Reaction& reaction : reactions) {
            for (const Effect& effect : reaction.effects) {
                if (handles_item(reaction, effect)) {
                    flags.erase(effect.name);
                }
            }
        }
    };
    if (!flags.empty()) {
        for_all_reactions(project, drop_items);
    }
    return flags;
}

std::string value_words(const State& state, const std::string& variable) {
    const int value = state.progress->variables.get(variable);
    return value == 1 ? variable : fmt::format("{} {}", variable, value);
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

std::vector<std::string> held_words(const Project& project, const Journey& journey,
                                    const std::vector<std::string>& variables) {
    const State& state = journey.state();
    const double tick_rate = journey.world().movement().tick_rate;
    const std::set<std::string> flags = raised_flags(project, state);
    std::vector<std::string> words;
    for (const std::string& name : variables) {
        const std::string held = value_words(state, name);
        if (const Visit::Countdown* countdown = countdown_of(state, name)) {
            words.push_back(
                fmt::format("{} for {:.1f} s", held, static_cast<double>(countdown->until - state.tick) / tick_rate));
        } else if (state.progress->variables.get(name) != 0 && !flags.contains(name)) {
            words.push_back(held);
        }
    }
    for (const auto& [key, value] : *state.progress->abilities) {
        words.push_back(ability_words(key, value));
    }
    return words;
}

std::vector<std::string> flag_words(const Project& project, const Journey& journey) {
    return mapped(raised_flags(project, journey.state()),
                  [&](const std::string& name) { return value_words(journey.state(), name); });
}

} // namespace ledge::editor
