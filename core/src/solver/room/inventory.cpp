#include "solver/room/inventory.hpp"

#include "logic/abilities.hpp"
#include "motion/collision.hpp"
#include "solver/room/resolution.hpp"

#include <numeric>

namespace ledge::detail::search {
namespace {

void add_to(const Atlas& atlas, Variables& variables, const Variables::Entry& entry) {
    if (const Counter* counter = atlas.find_counter(entry.key)) {
        variables.set(entry.key, std::min(counter->cap, variables.get(entry.key) + entry.value));
    }
}

bool is_still_read(const Counter& counter, const Inventory& inventory) {
    return !std::ranges::all_of(counter.readers, [&](const Feature* reader) { return inventory.has_taken(*reader); });
}

bool spends_what_is_still_read(const Atlas& atlas, const Inventory& inventory, const Feature& feature) {
    bool spends = false;
    for_each_effect(feature.logic(), [&](const Effect& effect) {
        if (effect.changes_variable() && amount_of(effect) <= 0) {
            const Counter* counter = atlas.find_counter(Variables::key_of(effect.name));
            spends = spends || (counter != nullptr && is_still_read(*counter, inventory));
        }
    });
    return spends;
}

std::uint64_t context_of_feature(const Feature& feature, const Inventory& inventory) {
    std::uint64_t context = 0;
    for_each_condition(feature.logic(), [&](const Condition& condition) {
        context =
            mixed_all(context, feature.matters && condition.holds_for(inventory.variables.get(condition.variable)));
    });
    for_each_effect(feature.logic(), [&](const Effect& effect) {
        if (effect.changes_variable()) {
            const int value = inventory.variables.get(effect.name);
            const bool adds = effect.kind == EffectKind::add;
            context = mixed_all(context, adds ? std::min(value, std::max(0, -amount_of(effect))) : value);
        }
    });
    return context;
}

void take_away(State& state, std::uint64_t level, const Feature& feature) {
    if (!feature.flags.has(Flag::collectible)) {
        state.progress.edit().removed.insert(feature.thing.in_level(feature.level));
    } else if (feature.level == level) {
        state.collected.insert(feature.thing);
    } else {
        state.progress.edit().collected_elsewhere.edit()[feature.level].insert(feature.thing);
    }
}

} // namespace

std::uint64_t Changes::digest() const {
    std::uint64_t sum = (abilities ? fingerprint(*abilities) : 0) + (checkpoint ? checkpoint->key() : 0);
    for (const Variables::Entry& entry : added) {
        sum += mixed_all(entry.key, entry.value);
    }
    for (const std::uint64_t key : gone) {
        sum += key;
    }
    return sum;
}

bool Inventory::meets(const std::vector<Condition>& conditions) const {
    return std::ranges::all_of(conditions,
                               [&](const Condition& one) { return one.holds_for(variables.get(one.variable)); });
}

std::uint64_t Inventory::key() const {
    return Changes{variables.entries(), gone, abilities}.digest();
}

Inventory after(const Atlas& atlas, Inventory inventory, const Changes& changes) {
    for (const Variables::Entry& entry : changes.added) {
        add_to(atlas, inventory.variables, entry);
    }
    for (const std::uint64_t key : changes.gone) {
        const Feature& feature = *atlas.find_feature(key);
        if (feature.kept == Kept::token ? is_wanted(atlas, inventory, feature) : !inventory.has_taken(feature)) {
            inventory.gone.insert(std::ranges::lower_bound(inventory.gone, key), key);
            for (const Variables::Entry& gain : feature.gains) {
                add_to(atlas, inventory.variables, gain);
            }
        }
    }
    if (changes.abilities) {
        inventory.abilities = *changes.abilities;
    }
    return inventory;
}

bool is_wanted(const Atlas& atlas, const Inventory& inventory, const Feature& token) {
    return !inventory.has_taken(token) && std::ranges::any_of(token.gains, [&](const Variables::Entry& gain) {
        return inventory.variables.get(gain.key) < atlas.find_counter(gain.key)->cap;
    });
}

bool is_as_good(const Atlas& atlas, const Inventory& one, const Inventory& other) {
    const auto has_ability = [&](const auto& ability) {
        const auto held = one.abilities.find(ability.first);
        return held != one.abilities.end() && held->second >= ability.second;
    };
    const auto has_enough = [&](const auto& entry) {
        const int mine = one.variables.get(entry.first);
        const int theirs = other.variables.get(entry.first);
        // What lasts only for a time will be gone again.
        const bool helps = entry.second.helps && !entry.second.is_fleeting;
        return mine == theirs || (mine > theirs && helps) || !is_still_read(entry.second, one);
    };
    const auto is_wasted = [&](std::uint64_t key) {
        const Feature& feature = *atlas.find_feature(key);
        return !other.has_taken(feature) && spends_what_is_still_read(atlas, one, feature);
    };
    return std::ranges::includes(one.gone, other.gone) && std::ranges::all_of(other.abilities, has_ability) &&
           std::ranges::all_of(atlas.counters(), has_enough) && std::ranges::none_of(one.gone, is_wasted);
}

std::uint64_t context_of(const Atlas& atlas, const Level& level, const Inventory& inventory) {
    std::uint64_t context = mixed(level.key, fingerprint(inventory.abilities));
    const Behaviour* last = nullptr;
    for (const auto& [feature, range] : level.nearby) {
        if (feature->kept == Kept::tracked && inventory.has_taken(*feature)) {
            context = mixed(context, feature->key);
        } else if (feature->kept != Kept::token && std::exchange(last, feature->behaviour) != feature->behaviour) {
            context = mixed(context, context_of_feature(*feature, inventory));
        }
    }
    for (const auto& [key, counter] : atlas.counters()) {
        context = counter.is_fleeting ? mixed_all(context, inventory.variables.get(key)) : context;
    }
    return context;
}

bool is_gone_for_good(const World& world, const State& state, const Feature& feature) {
    if (state.progress->removed.contains(feature.thing.in_level(feature.level))) {
        return true;
    }
    if (feature.level == world.parts().id) {
        return state.collected.contains(feature.thing);
    }
    const auto& elsewhere = *state.progress->collected_elsewhere;
    const auto found = elsewhere.find(feature.level);
    return found != elsewhere.end() && found->second.contains(feature.thing);
}

Inventory inventory_of(const Atlas& atlas, const World& world, const State& state) {
    Inventory inventory{.abilities = *state.progress->abilities};
    for (const Variables::Entry& entry : state.progress->variables.entries()) {
        add_to(atlas, inventory.variables, entry);
    }
    for (const Level& level : atlas.levels()) {
        for (const Feature& feature : level.features) {
            const bool is_kept = feature.kept == Kept::tracked || feature.kept == Kept::token;
            if (is_kept && is_gone_for_good(world, state, feature)) {
                inventory.gone.push_back(feature.key);
            }
        }
    }
    std::ranges::sort(inventory.gone);
    return inventory;
}

Place place_of(const Atlas& atlas, const World& world, const State& state) {
    const Level& level = atlas.level(world.parts().id);
    const World played = empowered(world, state);
    Place place{level.id(), state.player, state.tick, state.visit, state.arrival_door};
    for (const Feature& feature : level.features) {
        if (feature.kept == Kept::scenery && is_gone_for_good(world, state, feature)) {
            place.cleared.push_back(feature.key);
        }
    }
    place.cell = middle_cell(played.data(), pixels_of(played.data(), state.player));
    const Resolution resolution(played, coarse);
    const Timing timing = resolution.timing_of(played, state);
    place.key =
        mixed_all(level.key, Resolution(played, rough).key_of(played, state.player), is_in_contact(played, state),
                  timing.timers, timing.is_in_lane || !has_footing(state.player) ? timing.phase : 0);
    std::uint64_t ground_key = Resolution(played, rough).timing_of(played, state).timers;
    // What is gone for the visit makes another place of it.
    for (const auto& [key, absence] : state.visit->absences) {
        const Feature* feature = atlas.find_feature(key);
        const bool is_gone = absence.level == level.id() && absence.until == Visit::never;
        place.key += is_gone ? key : 0;
        ground_key += is_gone && feature != nullptr && feature->flags.any_of(floors) ? key : 0;
    }
    if (has_footing(state.player) && !timing.is_running && !is_in_contact(played, state)) {
        place.ground_key = std::accumulate(place.cleared.begin(), place.cleared.end(), ground_key);
    }
    return place;
}

State state_at(const Atlas& atlas, const Place& place, const Inventory& inventory) {
    State state{.tick = place.tick, .player = place.player, .arrival_door = place.arrival_door, .visit = place.visit};
    if (!inventory.variables.entries().empty() || !inventory.abilities.empty()) {
        state.progress.edit().variables = inventory.variables;
        state.progress.edit().abilities = Shared(inventory.abilities);
    }
    for (const auto& [feature, range] : atlas.level(place.level).nearby) {
        if (feature->kept == Kept::tracked && inventory.has_taken(*feature)) {
            take_away(state, place.level, *feature);
        }
    }
    for (const std::uint64_t key : place.cleared) {
        take_away(state, place.level, *atlas.find_feature(key));
    }
    return state;
}

} // namespace ledge::detail::search
