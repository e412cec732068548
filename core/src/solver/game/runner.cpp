#include "solver/game/runner.hpp"

#include "solver/room/hops.hpp"

namespace ledge::detail::search {
namespace {

constexpr std::int64_t rerun_patience = 600;
constexpr std::int64_t quick_patience = 6000;
constexpr std::int64_t full_patience = 100'000;

/// Looks among the nodes that a search reaches for the end of a leg.
class EndWatch {
public:
    EndWatch(const RoomGraph& graph, const Pursuit& pursuit, const Leg& leg, std::uint64_t digest)
        : graph_(graph), pursuit_(pursuit), leg_(leg), digest_(digest) {}

    /// Returns whether it has been reached.
    bool look() {
        for (; found_ == none && seen_ < pursuit_.reached().size(); ++seen_) {
            const NodeId id = pursuit_.reached()[seen_];
            if (const Node& node = graph_.nodes[id]; is_alike(node)) {
                (is_in_place(node) ? found_ : nearly_) = id;
            }
        }
        return found_ != none;
    }

    /// The next leg may still be played from elsewhere.
    [[nodiscard]] NodeId best() const { return found_ != none || leg_.ending == Ending::open ? found_ : nearly_; }

private:
    [[nodiscard]] bool is_alike(const Node& node) const {
        if (leg_.ending == Ending::goal || graph_.history_of(node).digest != digest_) {
            return node.ending == Ending::goal && leg_.ending == Ending::goal;
        }
        if (leg_.ending != Ending::open) {
            return node.ending == leg_.ending;
        }
        return node.ending <= Ending::onward && has_footing(node.player) && !node.is_running;
    }

    [[nodiscard]] bool is_in_place(const Node& node) const {
        if (leg_.ending > Ending::onward) {
            return true;
        }
        const GridPlace cell = own_cell(graph_, node);
        const bool is_as_late =
            leg_.ending == Ending::open || node.has_deadline || leg_.place->visit->countdowns.empty();
        return is_as_late && std::ranges::any_of(leg_.cells, [&](GridPlace other) {
                   return leg_.ending == Ending::open ? cell == other : are_beside(cell, other, false);
               });
    }

    const RoomGraph& graph_;
    const Pursuit& pursuit_;
    const Leg& leg_;
    std::uint64_t digest_;
    std::size_t seen_ = 0;
    NodeId found_ = none;
    NodeId nearly_ = none;
};

/// Of a leg that has no course: its token, or else its cells.
std::vector<Area> destinations_of(const Leg& leg, const Level& level) {
    std::vector<Area> areas;
    for (const auto& [feature, range] : level.nearby) {
        if (feature->key == leg.token) {
            areas.push_back(range);
        }
    }
    for (const GridPlace cell : areas.empty() ? leg.cells : std::vector<GridPlace>()) {
        areas.push_back(pixels_in(level.plain.data(), {cell.x, cell.y, 1, 1}));
    }
    return areas;
}

} // namespace

Runner::Runner(const Atlas& atlas, Planner& planner, Work& work, const Journey& start, LevelSource levels)
    : atlas_(atlas), planner_(planner), work_(work), levels_(std::move(levels)), runs_{Run{start}} {}

const Runner::Run* Runner::run_to(const Trail& trail, std::uint32_t step) {
    const Run* run = &runs_.front();
    for (const std::uint32_t index : trail.way_to(step)) {
        const Leg* leg = trail.steps[index].leg;
        if (leg == nullptr) {
            continue;
        }
        const auto [known, is_new] = known_.try_emplace({run, leg});
        if (is_new) {
            known->second = leg->is_a_sweep ? sweep(*run, *leg) : extend(*run, *leg);
        }
        run = known->second;
        if (run == nullptr) {
            if (!leg->is_a_sweep) {
                planner_.ban(leg->key);
            } else {
                known_.erase(known);
            }
            return nullptr;
        }
    }
    return run;
}

std::vector<Hold> Runner::holds_of(const Run& run) {
    std::vector<const Run*> parts;
    for (const Run* part = &run; part != nullptr; part = part->before) {
        parts.push_back(part);
    }
    std::vector<Hold> holds;
    std::ranges::reverse(parts);
    for (const Run* part : parts) {
        std::ranges::for_each(part->holds, [&](const Hold& hold) { append(holds, hold); });
    }
    append(holds, {run.has_just_respawned ? 1 : 0, {}});
    return holds;
}

const Runner::Run* Runner::extend(const Run& from, const Leg& leg) {
    const WorldData& data = from.journey.world().data();
    const GridPlace here = middle_cell(data, pixels_of(data, from.journey.state().player));
    // The leg may have been found from another place on the same ground.
    const bool is_elsewhere = !leg.course.cells.empty() && !are_beside(here, leg.course.cells.front(), true);
    const Run* run = &from;
    std::optional<Course> course = find_course(from.journey, leg, !is_elsewhere);
    if (!course && is_elsewhere) {
        const Run* at_its_start = extend(from, {.ending = Ending::open, .cells = {leg.course.cells.front()}});
        run = at_its_start != nullptr ? at_its_start : run;
        course = find_course(run->journey, leg, true);
    }
    return course ? play(*run, *course, leg.ending) : nullptr;
}

const Runner::Run* Runner::sweep(const Run& from, const Leg& leg) {
    const Run* run = &from;
    for (const std::uint64_t key : leg.changes.gone) {
        const Feature& token = *atlas_.find_feature(key);
        const State& state = run->journey.state();
        if (is_gone_for_good(run->journey.world(), state, token) || planner_.is_banned(key) ||
            !is_wanted(atlas_, {state.progress->variables}, token)) {
            continue;
        }
        run = extend(*run, {.ending = Ending::open, .token = key, .cells = leg.cells});
        if (run == nullptr) {
            planner_.ban(key);
            break;
        }
    }
    return run;
}

std::optional<Course> Runner::find_course(const Journey& journey, const Leg& leg, bool insists) {
    const Level& level = atlas_.level(journey.world().parts().id);
    const State& state = journey.state();
    const bool seeks = leg.token != 0 && !is_gone_for_good(level.world, state, *atlas_.find_feature(leg.token));
    RoomGraph graph;
    Trials trials(atlas_, level, graph, nullptr, work_, seeks ? leg.token : 0);
    Pursuit pursuit(trials, trials.add_root(state));
    EndWatch watch(graph, pursuit, leg, leg.digest + (seeks ? leg.token : 0));
    pursuit.follow(leg.course.holds);
    if (watch.look()) {
        Course course = pursuit.course_to(watch.best());
        course.resolution = leg.course.resolution;
        return course;
    }
    const Scene scene = scene_of(played_in(graph.histories.front()), state);
    CellMap map = guide_map(atlas_, level, scene);
    Flood guide = leg.course.cells.empty() ? Flood(map, destinations_of(leg, level), work_.cancel_check)
                                           : Flood(map, leg.course.cells, work_.cancel_check);
    const auto is_met = [&] { return watch.look(); };
    const auto go_on = [&](Aim aim) {
        aim.guide = &guide;
        aim.is_met = is_met;
        pursuit.pursue(aim);
    };
    go_on({.patience = rerun_patience});
    climb(trials, pursuit, scene, map, {.guide = [&]() -> Flood& { return guide; }, .is_over = is_met, .go_on = go_on});
    go_on({.resolutions = std::max(coarse, leg.course.resolution) + 1, .patience = quick_patience});
    if (insists) {
        go_on({.resolutions = resolution_count, .patience = full_patience});
    }
    const bool has_one = watch.look() || (insists && watch.best() != none);
    return has_one ? std::optional(pursuit.course_to(watch.best())) : std::nullopt;
}

const Runner::Run* Runner::play(const Run& from, const Course& course, Ending ending) {
    Run run{from.journey,
            &from,
            course.holds,
            from.ticks,
            from.entered_at,
            from.has_just_respawned && course.holds.empty(),
            from.needed_finest || course.resolution == fine};
    for (const Hold& hold : course.holds) {
        for (std::int64_t tick = 0; tick < hold.ticks; ++tick) {
            const std::uint64_t level = run.journey.world().parts().id;
            run.journey.play(hold.input, levels_);
            ++run.ticks;
            run.entered_at = run.journey.world().parts().id != level ? run.ticks : run.entered_at;
            work_.cancel_check.poll();
        }
    }
    const Outcome outcome = run.journey.state().outcome;
    const bool is_as_planned = ending == Ending::goal    ? outcome == Outcome::goal || atlas_.doors_finish()
                               : ending == Ending::death ? outcome == Outcome::dead
                                                         : outcome == Outcome::running;
    if (!is_as_planned) {
        return nullptr;
    }
    if (ending == Ending::death) {
        wait_for_respawn(run);
    }
    return &runs_.emplace_back(std::move(run));
}

/// Stops just before the tick that brings the player back, which is the first of the next leg.
void Runner::wait_for_respawn(Run& run) const {
    Journey ahead = run.journey;
    for (ahead.play({}, levels_); ahead.arrival() == Arrival::none; ahead.play({}, levels_)) {
        append(run.holds, {1, {}});
        ++run.ticks;
    }
    const std::uint64_t level = run.journey.world().parts().id;
    run.journey.respawn();
    run.entered_at = run.journey.world().parts().id != level ? run.ticks : run.entered_at;
    run.has_just_respawned = true;
}

} // namespace ledge::detail::search
