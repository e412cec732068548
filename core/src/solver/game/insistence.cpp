#include "solver/game/insistence.hpp"

namespace ledge::detail::search {
namespace {

constexpr int blind_patience_divisor = 4; ///< Of the patience on the way to a target.
/// More than these in one round share their patience.
constexpr std::int64_t rooms_at_full_patience = 2;
/// By depth. A look that is not the last is brief, so that a target that cannot be reached delays no other for long.
constexpr std::array<int, resolution_count> brief_look_divisors{1, 48, 12, 1};
constexpr std::int64_t least_brief_patience = 8000;
constexpr int patiences_without_headway = 8;
constexpr std::int64_t ticks_of_grace = 500'000;
constexpr std::size_t most_steps_without_a_map = 16;
constexpr std::size_t most_steps_in_every_order = 20'000;
constexpr std::size_t most_contexts_in_every_order = 256;
/// What is unlikely to be of use may take the most steps divided by the first, and all other work by the second.
constexpr int off_chance_divisor = 32;
constexpr int off_chance_share = 4;
constexpr std::size_t situations_asked_for_items = 4;

/// A stage of looking harder.
struct Rung {
    int resolution = rough;
    bool is_blind = false;
};

constexpr std::array<Rung, 2> quick_rungs{{{coarse}, {rough, true}}};
constexpr std::array<Rung, 4> slow_rungs{{{medium}, {fine}, {medium, true}, {fine, true}}};

using Steps = std::vector<const Step*>;

std::int64_t share_of(std::int64_t patience, std::size_t rooms) {
    const auto count = std::max(rooms_at_full_patience, static_cast<std::int64_t>(rooms));
    return std::max(std::min(patience, least_brief_patience), patience * rooms_at_full_patience / count);
}

/// One for each exploration and inventory.
Steps explored_steps(const Trail& trail) {
    std::set<std::pair<const Exploration*, std::uint32_t>> seen;
    Steps steps;
    for (const Step& step : trail.steps) {
        if (step.exploration != nullptr && seen.emplace(step.exploration, step.at.inventory).second) {
            steps.push_back(&step);
        }
    }
    return steps;
}

/// Those whose ground the search has not also covered with more.
Steps richest_of(Planner& planner, Steps steps) {
    // By level and inventory.
    std::map<std::uint64_t, std::map<std::uint32_t, ReachMap>> grounds;
    for (const Step* step : steps) {
        grounds[planner.place(step->at).level][step->at.inventory].insert_all(step->exploration->footing);
    }
    std::erase_if(steps, [&](const Step* step) {
        const Inventory& own = planner.inventory(step->at);
        return std::ranges::any_of(grounds.at(planner.place(step->at).level), [&](const auto& other) {
            const Inventory& theirs = planner.inventory({.inventory = other.first});
            return other.first != step->at.inventory && step->exploration->footing.size() > 0 &&
                   other.second.contains_all(step->exploration->footing) && is_as_good(planner.atlas(), theirs, own) &&
                   (other.first > step->at.inventory || !is_as_good(planner.atlas(), own, theirs));
        });
    });
    return steps;
}

/// One call of `insist`.
class Insisting {
public:
    Insisting(Planner& planner, Query query, const Insistence& insistence)
        : planner_(planner),
          explorer_(planner.explorer()),
          query_(std::move(query)),
          insistence_(insistence),
          first_tick_(explorer_.work().ticks),
          may_try_every_order_(query_.is_finish != nullptr) {}

    Trail run() {
        Trail trail = planner_.search(query_);
        while (!trail.finish && !explorer_.has_run_out() && look_harder(trail)) {
            trail = planner_.search(query_);
        }
        return trail;
    }

private:
    /// Returns whether there was anything left to try.
    bool look_harder(const Trail& trail) {
        const Steps all = explored_steps(trail);
        note_headway(all);
        const Steps richest = richest_of(planner_, all);
        if (climb(richest, quick_rungs) || begin_mapping(all, richest) ||
            (insistence_.dies_last && !std::exchange(query_.may_die, true)) ||
            on_the_off_chance([&] { return trail.was_pruned && may_try_every_order_ && try_every_order(); }) ||
            on_the_off_chance([&] { return climb(all, quick_rungs); })) {
            return true;
        }
        const std::int64_t now = explorer_.work().ticks;
        giving_up_ = giving_up_.value_or(now + patiences_without_headway * insistence_.patience + ticks_of_grace);
        return now < *giving_up_ &&
               (climb(richest, slow_rungs) || on_the_off_chance([&] { return climb(all, slow_rungs); }));
    }

    /// A map has few explorations to a room, and so is the quicker way to find that a large game has no route.
    bool begin_mapping(const Steps& all, const Steps& richest) {
        if (query_.maps || all.size() <= most_steps_without_a_map) {
            return false;
        }
        query_.maps = !climb(richest, std::span(slow_rungs).first(1));
        return true;
    }

    void note_headway(const Steps& steps) {
        std::set<std::uint64_t> levels;
        int wealth = 0;
        for (const Step* step : steps) {
            levels.insert(planner_.place(step->at).level);
            wealth = std::max(wealth, planner_.inventory(step->at).wealth());
        }
        if (const int headway = wealth + static_cast<int>(levels.size()); headway > headway_) {
            headway_ = headway;
            giving_up_.reset();
        }
    }

    template <class Attempt>
    bool on_the_off_chance(Attempt attempt) {
        const std::int64_t before = explorer_.work().ticks;
        const std::int64_t likely = before - first_tick_ - off_chance_ticks_;
        last_tick_ = before + likely / off_chance_share + planner_.max_steps() / off_chance_divisor - off_chance_ticks_;
        const bool has_tried = last_tick_ > before && attempt();
        off_chance_ticks_ += explorer_.work().ticks - before;
        last_tick_ = INT64_MAX;
        return has_tried;
    }

    bool try_every_order() {
        Query thorough = query_;
        thorough.is_greedy = false;
        thorough.most_steps = most_steps_in_every_order;
        thorough.most_contexts = most_contexts_in_every_order;
        Query first_try = thorough;
        first_try.last_tick = last_tick_;
        const Trail whole = planner_.search(first_try);
        may_try_every_order_ = whole.finish || !whole.was_cut;
        if (may_try_every_order_) {
            query_ = std::move(thorough);
        }
        return may_try_every_order_;
    }

    /// Takes the first rung that some step is due for, and returns whether there was one.
    bool climb(const Steps& steps, std::span<const Rung> rungs) {
        return std::ranges::any_of(rungs, [&](const Rung& rung) {
            const Steps due = steps_due(steps, rung);
            explore_again(due, rung);
            return !due.empty();
        });
    }

    [[nodiscard]] Steps steps_due(Steps steps, const Rung& rung) const {
        if (rung.is_blind ? rung.resolution >= insistence_.blind_resolutions : rung.resolution > insistence_.depth) {
            return {};
        }
        std::erase_if(steps, [&](const Step* step) {
            const Exploration& known = *step->exploration;
            return rung.is_blind ? known.blind_resolutions > rung.resolution
                                 : !known.is_doubtful || known.depth >= rung.resolution;
        });
        // What stops a run is likeliest to be where it has got with the most, and what is found there may make the
        // others needless.
        const bool goes_by_level = !query_.is_finish || rung.resolution != coarse;
        const auto group_of = [&](const Step* step) { return goes_by_level ? planner_.place(step->at).level : 0; };
        std::map<std::uint64_t, int> most;
        for (const Step* step : steps) {
            most[group_of(step)] = std::max(most[group_of(step)], planner_.inventory(step->at).wealth());
        }
        std::erase_if(steps, [&](const Step* step) {
            return query_.is_greedy && planner_.inventory(step->at).wealth() < most.at(group_of(step));
        });
        return steps;
    }

    [[nodiscard]] std::int64_t patience_at(const Rung& rung) const {
        const bool is_brief = !rung.is_blind && rung.resolution < insistence_.depth;
        const std::int64_t usual = insistence_.patience / (is_brief ? brief_look_divisors[rung.resolution] : 1);
        // It wanes while no headway is made, so that many doubts cost little more than a few.
        const std::int64_t end = std::min(last_tick_, giving_up_.value_or(INT64_MAX));
        const std::int64_t affordable = (end - explorer_.work().ticks) / (rooms_at_full_patience * resolution_count);
        return std::min(insistence_.patience, std::max(least_brief_patience, std::min(usual, affordable)));
    }

    void explore_again(const Steps& steps, const Rung& rung) {
        std::vector<Errand> errands;
        std::unordered_set<const Exploration*> asked;
        // A room remembers what has been tried from its ground, but not what has been with a timer running.
        std::unordered_set<const void*> sharers;
        for (const Step* step : steps) {
            const Exploration& known = *step->exploration;
            if (asked.insert(&known).second) {
                Errand& errand = errands.emplace_back(planner_.errand_for(step->at, query_.maps));
                errand.place = known.start;
                errand.effort.maps = known.is_mapped;
                errand.effort.depth = rung.is_blind ? std::min(known.depth, coarse) : rung.resolution;
                errand.effort.blind_resolutions = rung.is_blind ? rung.resolution + 1 : known.blind_resolutions;
                errand.is_a_repeat = true;
                sharers.insert(known.start->visit->countdowns.empty() ? static_cast<const void*>(errand.room) : &known);
            }
        }
        const std::int64_t patience = share_of(patience_at(rung), sharers.size());
        for (Errand& errand : errands) {
            if (!rung.is_blind) {
                errand.effort.patience = patience;
            } else if (rung.resolution > rough) {
                errand.effort.blind_patience = patience / blind_patience_divisor;
            }
        }
        for (std::size_t first = 0;
             first < errands.size() && !explorer_.has_run_out() && explorer_.work().ticks < last_tick_;
             first += errands_in_a_round) {
            explorer_.run(std::span(errands).subspan(first, std::min(errands_in_a_round, errands.size() - first)));
        }
    }

    Planner& planner_;
    Explorer& explorer_;
    Query query_;
    const Insistence& insistence_;
    std::int64_t first_tick_;
    std::int64_t last_tick_ = INT64_MAX; ///< Of the attempt under way.
    std::int64_t off_chance_ticks_ = 0;
    int headway_ = 0;                       ///< The most levels and wealth that a trail has come to.
    std::optional<std::int64_t> giving_up_; ///< The tick at which the slow rungs end, unless there is headway.
    bool may_try_every_order_;
};

} // namespace

Trail insist(Planner& planner, Query query, const Insistence& insistence) {
    return Insisting(planner, std::move(query), insistence).run();
}

void look_for(Planner& planner, const Trail& trail, const std::map<std::uint64_t, std::vector<Target>>& targets,
              std::int64_t patience) {
    std::map<std::uint64_t, Steps> by_level;
    for (const Step* step : explored_steps(trail)) {
        if (const std::uint64_t level = planner.place(step->at).level; targets.contains(level)) {
            by_level[level].push_back(step);
        }
    }
    std::vector<Errand> errands;
    for (auto& [level, steps] : by_level) {
        std::ranges::sort(steps, std::greater(), [&](const Step* step) {
            const Exploration& known = *step->exploration;
            return std::tuple(known.start->ground_key.has_value(), planner.inventory(step->at).wealth(),
                              known.footing.size(), step);
        });
        std::vector<const Exploration*> asked;
        for (const Step* step : steps) {
            const Exploration& known = *step->exploration;
            const auto covers = [&](const Exploration* other) {
                return !known.start->ground_key || other->footing.contains_all(known.footing);
            };
            if (asked.size() < situations_asked_for_items && std::ranges::none_of(asked, covers)) {
                asked.push_back(&known);
                Errand& errand = errands.emplace_back(planner.errand_for(step->at, true));
                errand.place = known.start;
                errand.effort.blind_resolutions = known.blind_resolutions;
                errand.is_a_repeat = true;
            }
        }
    }
    for (Errand& errand : errands) {
        errand.effort.depth = deepest;
        errand.effort.patience = share_of(patience, errands.size());
        errand.effort.items = targets.at(errand.place->level);
    }
    planner.explorer().run(errands);
}

} // namespace ledge::detail::search
