#include "solver/game/planner.hpp"

#include "logic/abilities.hpp"

namespace ledge::detail::search {
namespace {

constexpr std::int64_t hasty_patience = 3000;
constexpr std::int64_t least_patience = 1000;
constexpr int rough_patience_divisor = 128; ///< Of the most steps.
constexpr int blind_patience_divisor = 4;   ///< Of the patience on the way to a target.
/// More than these in one round share their patience.
constexpr std::int64_t errands_at_full_patience = 4;
/// It does not depend on the number of threads, so that the result does not.
constexpr std::size_t errands_in_a_round = 32;
constexpr std::uint32_t greedy_checkpoints = 4;
constexpr std::size_t most_steps_in_every_order = 20'000;
constexpr std::size_t most_contexts_in_every_order = 256;
constexpr std::size_t situations_asked_for_items = 4;

std::int64_t share_of(std::int64_t patience, std::size_t errands) {
    const auto count = std::max(errands_at_full_patience, static_cast<std::int64_t>(errands));
    return std::max(least_patience, patience * errands_at_full_patience / count);
}

/// The key of another place on the same ground that has been explored to that depth, or is about to be.
std::optional<std::uint64_t> find_twin(const Errand& errand, const Exploration& known, int depth,
                                       const std::unordered_set<const Exploration*>& leaders) {
    const auto leads_to = [](const Exploration& from, const Exploration& to) {
        return from.footing.contains(to.start) || from.start == to.start;
    };
    for (const auto& [key, other] : errand.room->explorations) {
        if (errand.place->visit->countdowns.empty() && (other->depth >= depth || leaders.contains(other.get())) &&
            leads_to(known, *other) && leads_to(*other, known)) {
            return key;
        }
    }
    return std::nullopt;
}

int wealth_of(const Inventory& inventory) {
    return static_cast<int>(inventory.gone.size() + inventory.abilities.size());
}

} // namespace

std::vector<std::uint32_t> Trail::way_to(std::uint32_t last) const {
    std::vector<std::uint32_t> way;
    for (std::uint32_t index = last; index != none; index = steps[index].parent) {
        way.push_back(index);
    }
    std::ranges::reverse(way);
    return way;
}

/// One call of `Planner::search`.
class Planner::Search {
public:
    Search(Planner& planner, const Query& query) : planner_(planner), query_(query) {}

    Trail run() {
        for (const Situation& start : query_.starts) {
            add({.at = start}, {});
        }
        while (!trail_.finish && !trail_.was_cut && !(queue_.empty() && waiting_.empty())) {
            planner_.explorer_.work().cancel_check.poll();
            if (is_time_to_explore()) {
                explore_waiting();
                continue;
            }
            const Entry entry = queue_.top();
            queue_.pop();
            visit(entry);
        }
        return std::move(trail_);
    }

private:
    /// The lowest goes first.
    struct Rank {
        int deaths = 0;
        std::uint32_t checkpoints = 0; ///< With which the search has been here before, with the same inventory.
        int want = 0;
        int returns = 0; ///< To the level, with other inventories.

        auto operator<=>(const Rank&) const = default;
    };

    struct Entry {
        Rank rank;
        std::int64_t ticks = 0;
        std::uint32_t step = 0;

        auto operator<=>(const Entry&) const = default;
    };

    struct Acquaintance {
        std::uint32_t last_inventory = none;
        int inventories = 0;

        [[nodiscard]] int others_than(std::uint32_t inventory) const {
            return inventories - (inventory == last_inventory ? 1 : 0);
        }
    };

    /// What ranks lower is not explored on the off chance, as it may never be needed.
    [[nodiscard]] bool is_time_to_explore() const {
        return !waiting_.empty() && (queue_.empty() || waiting_.size() >= errands_in_a_round ||
                                     (query_.is_finish && queue_.top().rank != waiting_.front().rank));
    }

    void explore_waiting() {
        std::vector<Errand> errands;
        std::set<std::pair<const RoomMemory*, std::uint32_t>> asked;
        for (const Entry& entry : std::exchange(waiting_, {})) {
            const Situation& at = trail_.steps[entry.step].at;
            if (asked.emplace(&planner_.room(at), at.place).second) {
                Effort effort = planner_.first_effort(query_);
                const Exploration* known = planner_.exploration(at);
                effort.depth = std::max(effort.depth, known != nullptr ? known->depth : 0);
                errands.push_back(planner_.errand_for(at, effort));
            }
            queue_.push(entry);
        }
        planner_.explorer_.run(errands);
    }

    [[nodiscard]] bool has_been_richer(const Situation& at) {
        return query_.is_greedy && std::ranges::any_of(inventories_at_[at.place], [&](std::uint32_t other) {
                   return other != at.inventory &&
                          is_as_good(planner_.atlas_, planner_.inventories_[other], planner_.inventory(at));
               });
    }

    void visit(const Entry& entry) {
        const Step from = trail_.steps[entry.step];
        if (has_been_richer(from.at)) {
            trail_.was_pruned = true;
            return;
        }
        const Exploration* exploration = planner_.exploration(from.at);
        if (query_.most_contexts != SIZE_MAX) {
            contexts_.insert(&planner_.room(from.at));
            trail_.was_cut = contexts_.size() > query_.most_contexts;
        }
        if (exploration == nullptr || (query_.maps && !exploration->is_mapped)) {
            if (planner_.explorer_.has_run_out()) {
                trail_.was_cut = true;
            } else {
                waiting_.push_back(entry);
            }
            return;
        }
        trail_.steps[entry.step].exploration = exploration;
        if (query_.is_greedy) {
            note_visit(from.at);
        }
        if (query_.is_finish && query_.is_finish(trail_, trail_.steps[entry.step])) {
            trail_.finish = entry.step;
        }
        for (const Leg& leg : exploration->legs) {
            const bool dies = leg.ending == Ending::death;
            const bool wanders = leg.ending == Ending::open && !query_.maps && leg.token == 0 && !leg.is_a_sweep &&
                                 !planner_.atlas_.level(leg.place->level).has_tokens;
            if (!trail_.finish && (query_.may_die || !dies) && !wanders && !planner_.banned_.contains(leg.key)) {
                add({planner_.after_leg(from.at, leg), entry.step, &leg, nullptr, from.ticks + leg.ticks},
                    {.deaths = entry.rank.deaths + (dies ? 1 : 0)});
            }
        }
    }

    void note_visit(const Situation& at) {
        std::vector<std::uint32_t>& inventories = inventories_at_[at.place];
        if (std::ranges::count(inventories, at.inventory) == 0) {
            // The newest is the likeliest to be the richest.
            inventories.insert(inventories.begin(), at.inventory);
        }
        Acquaintance& known = levels_[planner_.place(at).level];
        known = {at.inventory, known.others_than(at.inventory) + 1};
    }

    void add(const Step& step, Rank rank) {
        const Situation& at = step.at;
        const Inventory& inventory = planner_.inventory(at);
        if (query_.is_barred && query_.is_barred(inventory)) {
            return;
        }
        const bool goes_on = !is_last(step);
        if (goes_on && step.parent != none && seen_.find(query_.may_die ? at.key() : at.living_key()) != none) {
            return;
        }
        if (goes_on) {
            seen_.at(query_.may_die ? at.key() : at.living_key(), 0);
            rank.checkpoints = checkpoints_.at(at.living_key(), 0)++;
        }
        if (query_.is_greedy && rank.checkpoints >= greedy_checkpoints) {
            trail_.was_pruned = true;
            return;
        }
        const auto index = static_cast<std::uint32_t>(trail_.steps.size());
        trail_.steps.push_back(step);
        trail_.was_cut = trail_.was_cut || trail_.steps.size() >= query_.most_steps;
        if (query_.is_finish && !trail_.finish && query_.is_finish(trail_, step)) {
            trail_.finish = index;
        }
        if (goes_on) {
            rank.want = query_.is_greedy ? -wealth_of(inventory) : wealth_of(inventory);
            rank.returns = query_.is_greedy ? levels_[planner_.place(at).level].others_than(at.inventory) : 0;
            rank.deaths = std::min(rank.deaths, 1);
            queue_.push({rank, step.ticks, index});
        }
    }

    Planner& planner_;
    const Query& query_;
    Trail trail_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    std::vector<Entry> waiting_; ///< For an exploration.
    std::unordered_set<const RoomMemory*> contexts_;
    KeyTable seen_;
    KeyTable checkpoints_;
    std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> inventories_at_; ///< By place.
    std::unordered_map<std::uint64_t, Acquaintance> levels_;
};

Planner::Planner(const Atlas& atlas, Explorer& explorer, std::int64_t max_steps)
    : atlas_(atlas), explorer_(explorer), max_steps_(max_steps) {}

Situation Planner::situation_of(const World& world, const State& state) {
    const auto place = std::make_shared<Place>(place_of(atlas_, world, state));
    // A real run's own place, for which none that is merely like it stands in.
    place->key = mixed(place->key, hash(state.player));
    return {number(place), number(inventory_of(atlas_, world, state)),
            number(Checkpoint{place->level, state.respawn_position, place->cell})};
}

Situation Planner::with_inventory(Situation situation, Inventory inventory) {
    situation.inventory = number(std::move(inventory));
    return situation;
}

Trail Planner::search(const Query& query) {
    return Search(*this, query).run();
}

Trail Planner::insist(Query query, const Insistence& insistence) {
    static constexpr std::array<Rung, 2> quick_rungs{{{coarse, true}, {coarse, false}}};
    static constexpr std::array<Rung, 4> slow_rungs{{{medium, true}, {fine, true}, {medium, false}, {fine, false}}};
    for (bool may_try_every_order = query.is_finish != nullptr;;) {
        Trail trail = search(query);
        if (trail.finish || explorer_.has_run_out()) {
            return trail;
        }
        if (deepen(trail, query, insistence, quick_rungs) ||
            (insistence.dies_last && !std::exchange(query.may_die, true))) {
            continue;
        }
        if (trail.was_pruned && may_try_every_order) {
            Query thorough = query;
            thorough.is_greedy = false;
            thorough.most_steps = most_steps_in_every_order;
            thorough.most_contexts = most_contexts_in_every_order;
            const Trail all = search(thorough);
            may_try_every_order = all.finish || !all.was_cut;
            if (may_try_every_order) {
                query = thorough;
                continue;
            }
        }
        if (!deepen(trail, query, insistence, slow_rungs)) {
            return trail;
        }
    }
}

std::vector<const Step*> Planner::steps_due(const Trail& trail, const Query& query, const Rung& rung) const {
    std::vector<const Step*> due;
    int most = 0;
    for (const Step& step : trail.steps) {
        if (const Exploration* known = step.exploration;
            known != nullptr && known->depth < rung.depth && known->is_doubtful == rung.is_for_doubts) {
            due.push_back(&step);
            most = std::max(most, wealth_of(inventory(step.at)));
        }
    }
    // What stops a run is likeliest to be where it has got with the most.
    if (query.is_finish && query.is_greedy && rung.depth == coarse && rung.is_for_doubts) {
        std::erase_if(due, [&](const Step* step) { return wealth_of(inventory(step->at)) < most; });
    }
    return due;
}

bool Planner::deepen(const Trail& trail, const Query& query, const Insistence& insistence,
                     std::span<const Rung> rungs) {
    return std::ranges::any_of(rungs, [&](const Rung& rung) {
        const bool is_allowed =
            rung.depth <= insistence.depth && (rung.is_for_doubts || rung.depth == coarse || insistence.looks_blindly);
        const std::vector<const Step*> due = is_allowed ? steps_due(trail, query, rung) : std::vector<const Step*>();
        explore_again(due, query, rung, insistence.patience);
        return !due.empty();
    });
}

void Planner::explore_again(const std::vector<const Step*>& steps, const Query& query, const Rung& rung,
                            std::int64_t patience) {
    std::vector<Errand> errands;
    std::vector<Errand> repeats;
    std::vector<std::pair<Errand, std::uint64_t>> loans;
    std::unordered_set<const Exploration*> asked;
    std::unordered_set<const Exploration*> leaders;
    for (const Step* step : steps) {
        const Exploration& known = *step->exploration;
        if (!asked.insert(&known).second) {
            continue;
        }
        Errand errand = errand_for(step->at, effort_at(rung, std::min(patience, hasty_patience)));
        errand.effort.maps = known.is_mapped;
        errand.effort.stops_at_goal = !known.is_mapped && !query.maps;
        const std::optional<std::uint64_t> twin = find_twin(errand, known, rung.depth, leaders);
        if (!twin) {
            leaders.insert(&known);
            errands.push_back(errand);
        } else if (known.timers && known.timers == errand.room->explorations.at(*twin)->timers) {
            loans.emplace_back(errand, *twin);
        } else {
            repeats.push_back(errand);
        }
    }
    const Effort full = effort_at(rung, share_of(patience, errands.size()));
    for (Errand& errand : errands) {
        errand.effort.patience = full.patience;
        errand.effort.blind_patience = full.blind_patience;
    }
    errands.insert(errands.end(), repeats.begin(), repeats.end());
    for (std::size_t first = 0; first < errands.size() && !explorer_.has_run_out(); first += errands_in_a_round) {
        const auto round = std::span(errands).subspan(first, std::min(errands_in_a_round, errands.size() - first));
        explorer_.run({round.begin(), round.end()});
    }
    for (const auto& [errand, twin] : loans) {
        explorer_.borrow(errand, twin);
    }
}

void Planner::look_for(const Trail& trail, const std::map<std::uint64_t, std::vector<Target>>& targets,
                       std::int64_t patience) {
    std::map<std::uint64_t, std::vector<const Step*>> by_level;
    for (const Step& step : trail.steps) {
        if (step.exploration != nullptr && targets.contains(place(step.at).level)) {
            by_level[place(step.at).level].push_back(&step);
        }
    }
    std::vector<Errand> errands;
    for (auto& [level, steps] : by_level) {
        std::ranges::sort(steps, std::greater(), [&](const Step* step) {
            return std::tuple(wealth_of(inventory(step->at)), step->exploration->footing.size(), step);
        });
        std::vector<const Exploration*> asked;
        for (const Step* step : steps) {
            const auto covers = [&](const Exploration* other) { return other->footing.contains(place(step->at).cell); };
            if (asked.size() < situations_asked_for_items && std::ranges::count(asked, step->exploration) == 0 &&
                std::ranges::none_of(asked, covers)) {
                asked.push_back(step->exploration);
                errands.push_back(errand_for(step->at, {}));
            }
        }
    }
    for (Errand& errand : errands) {
        errand.effort = effort_at({deepest, true}, share_of(patience, errands.size()));
        errand.effort.maps = true;
        errand.effort.items = targets.at(errand.place->level);
    }
    explorer_.run(errands);
}

Effort Planner::first_effort(const Query& query) const {
    Effort effort = effort_at({query.maps ? coarse : rough, true}, hasty_patience);
    effort.maps = query.maps;
    effort.stops_at_goal = !query.maps;
    return effort;
}

Effort Planner::effort_at(const Rung& rung, std::int64_t patience) const {
    return {.depth = rung.depth,
            .patience = patience,
            .rough_patience = std::max(least_patience, max_steps_ / rough_patience_divisor),
            .blind_patience = rung.is_for_doubts || rung.depth == coarse ? 0 : patience / blind_patience_divisor};
}

RoomMemory& Planner::room(const Situation& situation) {
    const std::uint64_t level = place(situation).level;
    RoomMemory*& known = rooms_[mixed_all(0, level, situation.inventory)];
    known = known != nullptr ? known : &explorer_.room_for(atlas_.level(level), inventory(situation));
    return *known;
}

const Exploration* Planner::exploration(const Situation& situation) {
    const auto& explorations = room(situation).explorations;
    const auto found = explorations.find(place(situation).key);
    return found != explorations.end() ? found->second.get() : nullptr;
}

Errand Planner::errand_for(const Situation& situation, const Effort& effort) {
    return {&place(situation), &inventory(situation), &room(situation), effort};
}

Situation Planner::after_leg(Situation situation, const Leg& leg) {
    if (leg.changes.touch_inventory()) {
        Changes changes = leg.changes;
        std::erase_if(changes.gone, [&](std::uint64_t key) { return banned_.contains(key); });
        situation.inventory = number(after(atlas_, inventory(situation), changes));
    }
    if (leg.changes.checkpoint) {
        situation.checkpoint = number(*leg.changes.checkpoint);
    }
    if (leg.ending == Ending::death) {
        return after_death(situation, *leg.place);
    }
    situation.place = leg.is_a_sweep ? situation.place : number(leg.place);
    return situation;
}

Situation Planner::after_death(Situation situation, const Place& end) {
    situation.place = 0;
    const bool is_usual = end.visit->countdowns.empty() && end.cleared.empty();
    if (const auto known = respawns_.find(situation.key()); is_usual && known != respawns_.end()) {
        return known->second;
    }
    const Checkpoint& home = checkpoint(situation);
    const World& world = atlas_.level(home.level).world;
    Place before = end;
    before.level = home.level;
    before.cleared.resize(end.level == home.level ? end.cleared.size() : 0);
    State state = state_at(atlas_, before, inventory(situation));
    state.respawn_position = home.position;
    std::ignore = keep_empowered(world, state);
    respawn(world, state);
    Inventory left = inventory(situation);
    left.variables = {};
    left = after(atlas_, std::move(left), {.added = state.progress->variables.entries()});
    const Situation result{number(std::make_shared<const Place>(place_of(atlas_, world, state))),
                           number(std::move(left)), situation.checkpoint};
    if (is_usual) {
        respawns_.emplace(situation.key(), result);
    }
    return result;
}

std::uint32_t Planner::number(const std::shared_ptr<const Place>& place) {
    const std::uint32_t index = place_numbers_.at(place->key, static_cast<std::uint32_t>(places_.size()));
    if (index == places_.size()) {
        places_.push_back(place);
    }
    return index;
}

std::uint32_t Planner::number(Inventory inventory) {
    const std::uint32_t index =
        inventory_numbers_.at(mixed(0, inventory.key()), static_cast<std::uint32_t>(inventories_.size()));
    if (index == inventories_.size()) {
        inventories_.push_back(std::move(inventory));
    }
    return index;
}

std::uint32_t Planner::number(const Checkpoint& checkpoint) {
    const std::uint32_t index =
        checkpoint_numbers_.at(checkpoint.key(), static_cast<std::uint32_t>(checkpoints_.size()));
    if (index == checkpoints_.size()) {
        checkpoints_.push_back(checkpoint);
    }
    return index;
}

} // namespace ledge::detail::search
