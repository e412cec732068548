#include "solver/game/impasses.hpp"

namespace ledge::detail::search {
namespace {

class ImpasseFinder {
public:
    explicit ImpasseFinder(Prover& prover) : prover_(prover), atlas_(prover.atlas()) {
        for (const Step& step : prover.trail().steps) {
            if (finds_footing(step)) {
                const Step*& best = best_steps_[prover.planner().place(step.at).level];
                best = best == nullptr || merit_of(step) > merit_of(*best) ? &step : best;
            }
        }
    }

    std::vector<Impasse> run(const GameSolution& solution) {
        for (const Blocker& blocker : solution.blockers) {
            if (blocker.kind == Blocker::Kind::source_unreached && !blocker.sources.empty()) {
                add_thing(atlas_.level(blocker.sources.front().level), blocker.sources.front().box);
            } else if (blocker.kind == Blocker::Kind::dead_end && !atlas_.level(blocker.at.level).has_goal) {
                add_ways_on(atlas_.level(blocker.at.level));
            }
        }
        for (const LevelReport& report : solution.levels) {
            if (report.verdict != Verdict::completable && report.verdict != Verdict::no_goal &&
                (atlas_.levels().size() == 1 || atlas_.level(report.level).has_goal)) {
                add(atlas_.level(report.level), {});
            }
        }
        return std::move(impasses_);
    }

private:
    [[nodiscard]] std::pair<int, std::int64_t> merit_of(const Step& step) const {
        return {prover_.planner().inventory(step.at).wealth(), step.exploration->footing.size()};
    }

    [[nodiscard]] bool was_stood_in(std::uint64_t level) const {
        return best_steps_.contains(level) || level == atlas_.levels().front().id();
    }

    [[nodiscard]] bool is_ahead(std::uint64_t level) const {
        return atlas_.find_level(level) != nullptr && !was_stood_in(level);
    }

    /// The level's doors to those ahead, and a strip along each of its joins to them: its own last pixels, or the
    /// other's first tiles.
    [[nodiscard]] std::vector<Area> ways_from(const Level& level, bool goes_across) const {
        const Area bounds = level.plain.bounds();
        std::vector<Area> ways;
        for (const WorldEntity& entity : *level.plain.parts().entities) {
            if (entity.behaviour.flags.has(Flag::door) && is_ahead(entity.door_level)) {
                ways.push_back(entity.box);
            }
        }
        for (const Join& join : level.plain.parts().joins) {
            if (is_ahead(join.level)) {
                ways.push_back(goes_across ? join.area.clipped(bounds.grown(level.plain.parts().cell_size.width))
                                           : join.area.grown(1).clipped(bounds));
            }
        }
        return ways;
    }

    /// One in a level that was not reached is sought from next door.
    void add_thing(const Level& level, const Area& box) {
        const std::vector<Join>& joins = level.plain.parts().joins;
        const auto beside = std::ranges::find_if(joins, [&](const Join& join) { return was_stood_in(join.level); });
        if (was_stood_in(level.id())) {
            add(level, {{box}});
        } else if (beside != joins.end()) {
            add(atlas_.level(beside->level), {{box.moved(-beside->area.x, -beside->area.y)}});
        }
    }

    /// A join may be crossed in the middle of a jump that fails, so the first aim is to get through the next level.
    void add_ways_on(const Level& level) {
        std::vector<Area> beyond;
        for (const Join& join : level.plain.parts().joins) {
            if (!is_ahead(join.level)) {
                continue;
            }
            const Level& next = atlas_.level(join.level);
            for (const Area& area : next.has_goal ? atlas_.goals_in(next) : ways_from(next, false)) {
                beyond.push_back(area.moved(join.area.origin()));
            }
        }
        std::vector<std::vector<Area>> aims{beyond, ways_from(level, true)};
        std::erase(aims, std::vector<Area>());
        if (!aims.empty()) {
            add(level, std::move(aims));
        }
    }

    void add(const Level& level, std::vector<std::vector<Area>> aims) {
        if (!was_stood_in(level.id()) || std::ranges::count(impasses_, level.id(), &Impasse::level) > 0) {
            return;
        }
        Impasse impasse{.level = level.id(), .aims = std::move(aims)};
        if (atlas_.levels().size() > 1 && best_steps_.contains(level.id())) {
            const Step* best = best_steps_.at(level.id());
            Query query = prover_.query();
            query.is_finish = [&](const Trail&, const Step& step) { return step.at.key() == best->at.key(); };
            const Runner::Run* run = prover_.run_to(query, prover_.trail());
            if (run == nullptr || run->journey.world().parts().id != level.id()) {
                return;
            }
            impasse.start = run->journey.state();
        }
        impasses_.push_back(std::move(impasse));
    }

    Prover& prover_;
    const Atlas& atlas_;
    std::map<std::uint64_t, const Step*> best_steps_; ///< By level.
    std::vector<Impasse> impasses_;
};

} // namespace

std::vector<Impasse> find_impasses(Prover& prover, const GameSolution& solution) {
    return ImpasseFinder(prover).run(solution);
}

} // namespace ledge::detail::search
