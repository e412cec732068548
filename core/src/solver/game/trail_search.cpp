#include "solver/game/planner.hpp"

namespace ledge::detail::search {
namespace {

constexpr std::uint32_t greedy_checkpoints = 4;
constexpr int costly_map_divisor = 32; ///< Of the most work.

} // namespace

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
        std::map<std::uint32_t, ReachMap, std::greater<>> ground; ///< By inventory, the newest first.
        std::unordered_set<std::uint64_t> noted;                  ///< The living keys of the situations that are in it.

        [[nodiscard]] int others_than(std::uint32_t inventory) const {
            return inventories - (inventory == last_inventory ? 1 : 0);
        }
    };

    /// What ranks lower is not explored on the off chance, as it may never be needed.
    [[nodiscard]] bool is_time_to_explore() const {
        if (waiting_.empty() || queue_.empty() || waiting_.size() >= errands_in_a_round) {
            return !waiting_.empty();
        }
        const auto inventory_of = [&](const Entry& entry) { return trail_.steps[entry.step].at.inventory; };
        return (query_.is_greedy && inventory_of(queue_.top()) != inventory_of(waiting_.front())) ||
               (query_.is_finish && queue_.top().rank != waiting_.front().rank);
    }

    void explore_waiting() {
        std::vector<Errand> errands;
        std::set<std::pair<const RoomMemory*, std::uint32_t>> asked;
        for (const Entry& entry : std::exchange(waiting_, {})) {
            const Situation& at = trail_.steps[entry.step].at;
            if (asked.emplace(&planner_.room(at), at.place).second) {
                errands.push_back(planner_.errand_for(at, query_.maps));
            }
            queue_.push(entry);
        }
        planner_.explorer_.run(errands);
    }

    /// Whether the search has been here, or on this ground, with more.
    [[nodiscard]] bool has_been_richer(const Situation& at) {
        if (!query_.is_greedy) {
            return false;
        }
        const Place& place = planner_.place(at);
        const bool is_plain = place.visit->countdowns.empty() && place.cleared.empty();
        // A search for one way on, with no deaths, need not begin again on ground that it has covered.
        const bool is_only_a_way = query_.is_finish && !query_.maps && !query_.may_die && has_footing(place.player);
        const auto is_richer = [&](std::uint32_t other) {
            return other != at.inventory &&
                   is_as_good(planner_.atlas_, planner_.inventories_[other], planner_.inventory(at));
        };
        const auto covers = [&](const auto& entry) {
            return entry.second.contains(place.cell) &&
                   (entry.first == at.inventory ? is_only_a_way : is_richer(entry.first));
        };
        return std::ranges::any_of(inventories_at_[at.place], is_richer) ||
               (is_plain && std::ranges::any_of(levels_[place.level].ground, covers));
    }

    /// Whether a map that has grown costly can do without a room searched anew: it has been on this ground with the
    /// same holdings, and with each of the things gone, though not all at once.
    [[nodiscard]] bool is_only_a_new_mix(const Situation& at) {
        const Work& work = planner_.explorer_.work();
        if (!query_.is_greedy || query_.is_finish || work.ticks < work.most_ticks / costly_map_divisor ||
            std::ranges::any_of(
                planner_.room(at).explorations, [](const auto& entry) { return entry.second->is_mapped; })) {
            return false;
        }
        const Place& place = planner_.place(at);
        const Inventory& inventory = planner_.inventory(at);
        std::vector<std::uint64_t> unseen = inventory.gone;
        for (const auto& [number, ground] : levels_[place.level].ground) {
            const Inventory& other = planner_.inventories_[number];
            if (ground.contains(place.cell) && other.variables == inventory.variables &&
                other.abilities == inventory.abilities) {
                std::erase_if(unseen, [&](std::uint64_t key) { return std::ranges::binary_search(other.gone, key); });
            }
        }
        return unseen.empty() && !inventory.gone.empty();
    }

    void visit(const Entry& entry) {
        const Step from = trail_.steps[entry.step];
        if (has_been_richer(from.at) || is_only_a_new_mix(from.at)) {
            trail_.was_pruned = true;
            return;
        }
        const Exploration* exploration = planner_.room(from.at).find(planner_.place(from.at), query_.maps);
        if (query_.most_contexts != SIZE_MAX) {
            contexts_.insert(&planner_.room(from.at));
            trail_.was_cut = contexts_.size() > query_.most_contexts;
        }
        if (exploration == nullptr) {
            if (planner_.explorer_.has_run_out() || planner_.explorer_.work().ticks >= query_.last_tick) {
                trail_.was_cut = true;
            } else {
                waiting_.push_back(entry);
            }
            return;
        }
        trail_.steps[entry.step].exploration = exploration;
        if (query_.is_greedy) {
            note_visit(from.at, *exploration);
        }
        if (query_.is_finish && query_.is_finish(trail_, trail_.steps[entry.step])) {
            trail_.finish = entry.step;
        }
        for (const Leg& leg : exploration->legs) {
            const bool dies = leg.ending == Ending::death;
            const bool wanders = leg.ending == Ending::open && !query_.maps && leg.token == 0 && !leg.is_a_sweep &&
                                 !leg.is_a_landing && !planner_.atlas_.level(leg.place->level).has_tokens;
            if (!trail_.finish && (query_.may_die || !dies) && !wanders && !planner_.banned_.contains(leg.key)) {
                add({planner_.after_leg(from.at, leg), entry.step, &leg, nullptr, from.ticks + leg.ticks},
                    {.deaths = entry.rank.deaths + (dies ? 1 : 0)});
            }
        }
    }

    void note_visit(const Situation& at, const Exploration& exploration) {
        std::vector<std::uint32_t>& inventories = inventories_at_[at.place];
        if (std::ranges::count(inventories, at.inventory) == 0) {
            // The newest is the likeliest to be the richest.
            inventories.insert(inventories.begin(), at.inventory);
        }
        Acquaintance& known = levels_[planner_.place(at).level];
        known.inventories = known.others_than(at.inventory) + 1;
        known.last_inventory = at.inventory;
        if (known.noted.insert(at.living_key()).second) {
            known.ground[at.inventory].insert_all(exploration.footing);
        }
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
            rank.want = query_.is_greedy ? -inventory.wealth() : inventory.wealth();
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

Trail Planner::search(const Query& query) {
    return Search(*this, query).run();
}

} // namespace ledge::detail::search
