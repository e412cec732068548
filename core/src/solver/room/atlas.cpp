#include "solver/room/atlas.hpp"

#include "game/passing.hpp"
#include "solver/flood.hpp"

#include <deque>

namespace ledge::detail::search {
namespace {

constexpr int scope_tiles = 6;
constexpr int sight_tiles = 3; ///< Beyond the scope.
constexpr int arena_margin_tiles = 8;
constexpr int racecourse_detour = 2; ///< Levels.
/// With more than these, they are tokens or scenery.
constexpr std::size_t most_tracked_sources = 6;
constexpr std::ptrdiff_t most_tracked_blocks = 8;

constexpr Flags landmarks{Flag::door, Flag::goal, Flag::checkpoint, changeable, reactive};

int longer_side(const World& world) {
    return std::max(world.parts().cell_size.width, world.parts().cell_size.height);
}

Area arena_of(const World& world, CancelCheck& cancel_check) {
    const Area arena = furnished_area(world, cancel_check).grown(arena_margin_tiles * longer_side(world));
    // What goes up comes down again.
    return world.data().is_platformer() ? arena.joined(arena.moved(0, -max_world_pixels)) : arena;
}

bool acts_on_movement(Flags flags, const Behaviour& behaviour) {
    for (const Flag flag : {Flag::collectible, Flag::sign, Flag::camera_zone, changeable, reactive}) {
        flags.set(flag, false);
    }
    return !flags.empty() || behaviour.friction != 1 || behaviour.logic.has(EffectKind::bounce);
}

/// The least value above 0 at which the condition turns.
int threshold_of(const Condition& condition) {
    const bool turns_after = condition.is == Relation::above || condition.is == Relation::at_most;
    return std::max(1, condition.value + (turns_after ? 1 : 0));
}

} // namespace

bool Feature::is_physical() const {
    return acts_on_movement(flags, *behaviour);
}

bool Feature::may_go_for_good() const {
    bool goes = flags.has(Flag::collectible);
    for_each_effect(logic(), [&](const Effect& effect) { goes = goes || removes_for_good(effect); });
    return goes;
}

Atlas::Atlas(const std::vector<World>& worlds, Fingerprints* fingerprints, CancelCheck& cancel_check)
    : source_([this](std::uint64_t id) {
          const Level* found = find_level(id);
          return found != nullptr ? std::optional(found->world) : std::nullopt;
      }) {
    for (const World& world : worlds) {
        add_level(world, cancel_check);
    }
    find_counters();
    add_coins(cancel_check);
    describe_counters();
    for (auto& [key, counter] : counters_) {
        if (counter.is_fleeting) {
            find_racecourse(counter);
        }
    }
    for (Level& level : levels_) {
        level.world = joined_for(level.plain, {}, source_);
        choose_keeping(level);
        if (fingerprints != nullptr) {
            auto [known, is_new] = fingerprints->try_emplace(level.id(), level.plain, 0);
            if (is_new || &known->second.first.data() != &level.plain.data()) {
                known->second = {level.plain, fingerprint(level.plain)};
            }
        }
    }
    for (Level& level : levels_) {
        find_nearby(level);
        level.key = fingerprints != nullptr ? key_of(level, *fingerprints) : mixed(0, level.id());
    }
}

Atlas::Atlas(const World& world, std::uint64_t arrival_door, CancelCheck& cancel_check)
    : Atlas({world}, nullptr, cancel_check) {
    is_alone_ = true;
    arrival_door_ = arrival_door;
    levels_.front().world = world;
}

const Level* Atlas::find_level(std::uint64_t id) const {
    const auto found = positions_.find(id);
    return found != positions_.end() ? &levels_[found->second] : nullptr;
}

const Feature* Atlas::find_feature(std::uint64_t key) const {
    const auto found = features_.find(key);
    return found != features_.end() ? found->second : nullptr;
}

const Counter* Atlas::find_counter(std::uint64_t key) const {
    const auto found = counters_.find(key);
    return found != counters_.end() ? &found->second : nullptr;
}

bool Atlas::is_goal(const Feature& feature) const {
    return doors_finish() ? feature.flags.has(Flag::door) && feature.thing.key() != arrival_door_
                          : feature.flags.has(Flag::goal);
}

std::vector<Area> Atlas::goals_in(const Level& level) const {
    std::vector<Area> goals;
    for (const Feature& feature : level.features) {
        if (is_goal(feature)) {
            goals.push_back(feature.range);
        }
    }
    return goals;
}

bool Atlas::has_goal() const {
    return std::ranges::any_of(levels_, [&](const Level& level) {
        return std::ranges::any_of(level.features, [&](const Feature& feature) { return is_goal(feature); });
    });
}

bool Atlas::is_telling(const Reaction& reaction) const {
    return std::ranges::any_of(reaction.effects, [&](const Effect& effect) {
        return effect.kind == EffectKind::ability ||
               (effect.changes_variable() && counters_.contains(Variables::key_of(effect.name)));
    });
}

void Atlas::add_level(const World& world, CancelCheck& cancel_check) {
    positions_.emplace(world.parts().id, levels_.size());
    Level& level = levels_.emplace_back(Level{.plain = world,
                                              .world = world,
                                              .scope = world.bounds().grown(scope_tiles * longer_side(world)),
                                              .arena = arena_of(world, cancel_check),
                                              .open = open_cells(world, cancel_check),
                                              .has_goal = world.flags().has(Flag::goal)});
    Flags wanted = landmarks;
    wanted.set(Flag::collectible, true);
    for_each_thing(world, wanted, cancel_check, [&](const Piece& piece) {
        if (piece.flags.any_of(landmarks) || acts_on_movement(piece.flags, *piece.behaviour)) {
            add_feature(level, piece);
        }
    });
}

void Atlas::add_feature(Level& level, const Piece& piece) {
    level.features.push_back({level.id(), piece.thing, piece.thing.in_level(level.id()).key(), piece.box,
                              range_of(level.plain.data(), piece), piece.flags, piece.behaviour, piece.entity});
}

void Atlas::find_counters() {
    for (bool is_growing = true; is_growing;) {
        is_growing = false;
        for (Level& level : levels_) {
            for (Feature& feature : level.features) {
                is_growing = note_reader(feature) || is_growing;
            }
        }
    }
}

/// Returns whether that made a counter of some variable.
bool Atlas::note_reader(Feature& feature) {
    const Logic& logic = feature.logic();
    const bool is_an_item = feature.flags.any_of({Flag::collectible, Flag::sign}) && !logic.present_while.empty();
    if (feature.matters || !(feature.is_physical() || is_an_item ||
                             std::ranges::any_of(logic.reactions, [&](const auto& one) { return is_telling(one); }))) {
        return false;
    }
    feature.matters = true;
    const std::size_t before = counters_.size();
    for_each_condition(logic, [&](const Condition& condition) {
        if (!condition.unreadable) {
            counters_.try_emplace(Variables::key_of(condition.variable), Counter{condition.variable});
        }
    });
    return counters_.size() > before;
}

void Atlas::add_coins(CancelCheck& cancel_check) {
    for (const Level& level : levels_) {
        for (const Variable& variable : *level.plain.parts().variables) {
            if (const auto found = counters_.find(Variables::key_of(variable.name)); found != counters_.end()) {
                found->second.counts_collectibles = variable.counts_collectibles;
                found->second.is_fleeting = variable.lasts == Lifetime::visit;
                counts_coins_ = counts_coins_ || variable.counts_collectibles;
            }
        }
    }
    for (Level& level : counts_coins_ ? std::span(levels_) : std::span<Level>()) {
        for_each_thing(level.plain, {Flag::collectible}, cancel_check, [&](const Piece& piece) {
            if (!piece.flags.any_of(landmarks) && !acts_on_movement(piece.flags, *piece.behaviour)) {
                add_feature(level, piece);
            }
        });
    }
}

void Atlas::describe_counters() {
    for (const Level& level : levels_) {
        for (const Feature& feature : level.features) {
            features_.emplace(feature.key, &feature);
            if (feature.matters) {
                note_conditions(feature);
            }
        }
    }
    for (const Level& level : levels_) {
        std::ranges::for_each(level.features, [&](const Feature& feature) { note_effects(feature); });
    }
}

void Atlas::note_conditions(const Feature& feature) {
    const auto note = [&](const Condition& condition, bool is_in_the_way) {
        const auto found = counters_.find(Variables::key_of(condition.variable));
        if (condition.unreadable || found == counters_.end()) {
            return;
        }
        Counter& counter = found->second;
        const int threshold = threshold_of(condition);
        const bool turns_once = condition.holds_for(threshold) == condition.holds_for(max_variable_value);
        counter.helps = counter.helps && turns_once && condition.holds_for(threshold) != is_in_the_way;
        counter.cap = std::max(counter.cap, threshold + (turns_once ? 0 : 1));
        counter.thresholds.insert(threshold);
        if (counter.readers.empty() || counter.readers.back() != &feature) {
            counter.readers.push_back(&feature);
        }
    };
    for (const Condition& condition : feature.logic().present_while) {
        note(condition, feature.flags.any_of({Flag::solid, Flag::hazard}));
    }
    for (const Reaction& reaction : feature.logic().reactions) {
        for (const Condition& condition : reaction.conditions) {
            note(condition, false);
        }
    }
}

void Atlas::note_effects(const Feature& feature) {
    const auto add_source = [&](Counter& counter) {
        if (counter.sources.empty() || counter.sources.back() != &feature) {
            counter.sources.push_back(&feature);
        }
    };
    for (auto& [key, counter] : counters_) {
        if (counter.counts_collectibles && feature.flags.has(Flag::collectible)) {
            add_source(counter);
        }
    }
    for (const Reaction& reaction : feature.logic().reactions) {
        for (const Effect& effect : reaction.effects) {
            const auto found = counters_.find(Variables::key_of(effect.name));
            if (!effect.changes_variable() || found == counters_.end()) {
                continue;
            }
            Counter& counter = found->second;
            counter.is_fleeting = counter.is_fleeting || (effect.kind == EffectKind::set && effect.seconds > 0);
            counter.is_delayed = counter.is_delayed || reaction.delay > 0;
            if (effect.kind == EffectKind::toggle || amount_of(effect) > 0) {
                add_source(counter);
            } else if (effect.kind == EffectKind::add) {
                counter.cap = std::min(max_variable_value, counter.cap - amount_of(effect));
            }
        }
    }
}

std::map<std::uint64_t, int> Atlas::levels_around(const std::vector<const Feature*>& features) const {
    std::map<std::uint64_t, int> distances;
    std::deque<std::uint64_t> found;
    const auto add = [&](std::uint64_t id, int distance) {
        if (find_level(id) != nullptr && distances.emplace(id, distance).second) {
            found.push_back(id);
        }
    };
    std::ranges::for_each(features, [&](const Feature* feature) { add(feature->level, 0); });
    for (; !found.empty(); found.pop_front()) {
        const int distance = distances.at(found.front()) + 1;
        std::ranges::for_each(links_of(level(found.front()).plain), [&](std::uint64_t id) { add(id, distance); });
    }
    return distances;
}

void Atlas::find_racecourse(Counter& counter) const {
    const std::map<std::uint64_t, int> from_sources = levels_around(counter.sources);
    const std::map<std::uint64_t, int> from_readers = levels_around(counter.readers);
    int length = 0;
    for (const Feature* reader : counter.readers) {
        const auto distance = from_sources.find(reader->level);
        length = std::max(length, distance != from_sources.end() ? distance->second : 0);
    }
    for (const auto& [id, distance] : from_sources) {
        // A level whose doors only lead onward is not found from the readers.
        const int rest = from_readers.contains(id) ? from_readers.at(id) : 0;
        if (distance + rest <= (length > 0 ? length + racecourse_detour : 0)) {
            counter.racecourse.insert(id);
        }
    }
}

std::optional<std::vector<Variables::Entry>> Atlas::token_gains(const Feature& feature) const {
    const Logic& logic = feature.logic();
    bool is_token = !feature.is_physical() && logic.present_while.empty() && logic.reactions.size() <= 1;
    for (const Reaction& reaction : logic.reactions) {
        is_token = is_token && reaction.on == Trigger::touch && reaction.delay <= 0 && reaction.conditions.empty();
    }
    std::vector<Variables::Entry> gains;
    for_each_effect(logic, [&](const Effect& effect) {
        const std::uint64_t key = Variables::key_of(effect.name);
        const bool counts = effect.changes_variable() && counters_.contains(key);
        is_token = is_token && effect.kind != EffectKind::ability && !effect.with_group &&
                   (!counts || (effect.kind == EffectKind::add && amount_of(effect) > 0));
        if (counts) {
            gains.push_back({key, amount_of(effect)});
        }
    });
    for (const auto& [key, counter] : counters_) {
        if (counter.counts_collectibles && feature.flags.has(Flag::collectible)) {
            gains.push_back({key, 1});
        }
    }
    const auto is_plentiful = [&](const Variables::Entry& gain) {
        const Counter& counter = counters_.at(gain.key);
        return counter.sources.size() > most_tracked_sources && !counter.is_fleeting;
    };
    return is_token && std::ranges::all_of(gains, is_plentiful) ? std::optional(gains) : std::nullopt;
}

void Atlas::choose_keeping(Level& level) {
    for (Feature& feature : level.features) {
        const bool tells =
            (counts_coins_ && feature.flags.has(Flag::collectible)) ||
            std::ranges::any_of(feature.logic().reactions, [&](const Reaction& one) { return is_telling(one); });
        if (!feature.may_go_for_good() || (!tells && !feature.is_physical())) {
            continue;
        }
        const auto gains = tells ? token_gains(feature) : std::nullopt;
        feature.kept = tells ? Kept::tracked : Kept::scenery;
        if (gains) {
            feature.kept = Kept::token;
            feature.gains = *gains;
            level.has_tokens = true;
        }
    }
    // With no variable to tell of, a level's few blocks are all that a run could come back to find changed.
    if (std::ranges::count(level.features, Kept::scenery, &Feature::kept) <= most_tracked_blocks) {
        for (Feature& feature : level.features) {
            feature.kept = feature.kept == Kept::scenery ? Kept::tracked : feature.kept;
        }
    }
}

void Atlas::find_nearby(Level& level) const {
    for (const Feature& feature : level.features) {
        level.nearby.push_back({&feature, feature.range});
    }
    const Area sight = level.scope.grown(sight_tiles * longer_side(level.plain));
    for (const WorldData::Neighbour& neighbour : level.world.data().neighbours) {
        for (const Feature& feature : this->level(neighbour.world.parts().id).features) {
            if (const Area range = feature.range.moved(neighbour.bounds.origin()); range.overlaps(sight)) {
                level.nearby.push_back({&feature, range});
            }
        }
    }
}

std::uint64_t Atlas::key_of(const Level& level, const Fingerprints& fingerprints) const {
    const auto content_of = [&](std::uint64_t id) {
        return find_level(id) != nullptr ? fingerprints.at(id).second : 0;
    };
    std::uint64_t key = mixed(0, content_of(level.id()));
    for (const WorldData::Neighbour& neighbour : level.world.data().neighbours) {
        key = mixed(key, content_of(neighbour.world.parts().id));
    }
    for (const auto& [feature, range] : level.nearby) {
        const std::uint64_t destination = feature->entity != nullptr ? content_of(feature->entity->door_level) : 0;
        key = mixed_all(key, feature->matters, feature->kept, destination);
    }
    for (const auto& [name, counter] : counters_) {
        key = mixed_all(key, name, counter.cap, counter.is_fleeting, counter.racecourse.contains(level.id()));
    }
    return key;
}

} // namespace ledge::detail::search
