#include "solver/advice/timing/shortcut.hpp"

#include "world/arithmetic.hpp"
#include "world/world_data.hpp"

namespace ledge::detail {
namespace {

constexpr std::size_t max_actions_skipped = 512;
constexpr int max_shortcut_tries = 8;
/// A walk is looked along for this long.
constexpr int longest_walk_ms = 8000;
constexpr int shortest_wait_ms = 100;

/// Takes the draft with that plan, if it can be made to work.
bool adopt(Draft& draft, Draft changed, const Rejoin& rejoin, const Limits& limits) {
    changed.extend_to(rejoin.last);
    std::optional<Adapted> adapted = adapt(changed.follower, std::move(changed.plan), rejoin, limits);
    if (adapted) {
        draft.plan = std::move(adapted->plan);
        draft.planned = changed.planned;
    }
    return adapted.has_value();
}

/// Leaves out the changes of direction that change nothing.
void drop_repeats(Plan& plan, Input held) {
    for (std::size_t index = 0; index < plan.size();) {
        const Action& action = plan[index];
        const bool has_own_time =
            action.cue != Cue::pause && index + 1 < plan.size() && plan[index + 1].cue == Cue::pause;
        if (action.button != Button::steer || std::exchange(held, action.steering) != action.steering) {
            ++index;
            continue;
        }
        if (index + 1 < plan.size()) {
            Action& next = plan[index + 1];
            if (has_own_time && next.gap == 0) {
                // It was made together with this one, so it takes over its cue.
                const Action own = std::exchange(next, action);
                std::tie(next.button, next.steering, next.length) = std::tie(own.button, own.steering, own.length);
            } else {
                next.gap += action.gap;
            }
        }
        plan.erase(plan.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

class Shortcut {
public:
    Shortcut(Draft& draft, std::int64_t time, Freedom freedom)
        : draft_(draft), route_(draft.follower.route()), freedom_(freedom), start_(draft.follower) {
        start_.play_until({}, time);
    }

    bool take() {
        if (!start_.now().is_steady) {
            return false;
        }
        std::vector<std::size_t> ends = possible_ends();
        for (int tries = 0; tries < max_shortcut_tries && !ends.empty(); ++tries) {
            if (try_end(ends.back())) {
                return true;
            }
            // The last few first, and then in ever larger steps.
            ends.resize(tries < 2 ? ends.size() - 1 : ends.size() / 2);
        }
        return false;
    }

private:
    /// The route's action with that index, or one that stands for the goal.
    [[nodiscard]] Action action_at(std::size_t index) const {
        const Plan& actions = route_.actions();
        const std::int64_t last = route_.ticks() - 1;
        return index < actions.size() ? actions[index]
                                      : route_.cued({.tick = last, .steering = route_.steering_at(last + 1)}, 1);
    }

    [[nodiscard]] std::size_t first_index() const {
        const Plan& actions = route_.actions();
        return std::ranges::lower_bound(actions, draft_.plan.front().tick, {}, &Action::tick) - actions.begin();
    }

    /// Where walking gets to, with a direction held.
    [[nodiscard]] std::vector<Vector> trail(int direction) const {
        Follower walker = start_;
        walker.take({.steering = steering_toward(direction, 0)});
        const Stage& stage = route_.stage();
        std::vector<Vector> places{walker.now().place};
        for (int left = stage.ticks_in(longest_walk_ms); left > 0 && !walker.runner().has_finished(); --left) {
            walker.step({});
            const Moment& now = walker.now();
            if (now.deaths != start_.now().deaths || now.doors != start_.now().doors ||
                (now.place == places.back() && now.velocity == Vector{})) {
                break;
            }
            if (now.can_jump) {
                places.push_back(now.place);
            }
        }
        return places;
    }

    bool may_walk_to(const Moment& end) {
        const Moment& now = start_.now();
        if (!end.can_jump || end.ride != now.ride || end.holdings != now.holdings) {
            return false;
        }
        if (now.ride != 0 || now.steers_upright) {
            return true;
        }
        const int direction = end.place.x < now.place.x ? -1 : 1;
        std::vector<Vector>& places = trails_[direction > 0 ? 1 : 0];
        if (places.empty()) {
            places = trail(direction);
        }
        const Fixed near = to_fixed(start_.runner().journey.world().parts().cell_size.height) / 2;
        return std::ranges::any_of(places, [&](Vector place) {
            return std::abs(place.x - end.place.x) <= near && std::abs(place.y - end.place.y) <= near;
        });
    }

    std::vector<std::size_t> possible_ends() {
        std::vector<std::size_t> ends;
        const std::size_t first = first_index();
        for (std::size_t index = first + 2; index <= std::min(route_.actions().size(), first + max_actions_skipped);
             ++index) {
            const Action action = action_at(index);
            const Moment& end = route_.moment(action.tick);
            if (end.doors != start_.now().doors || end.deaths != start_.now().deaths) {
                break;
            }
            if (action.gap > 0 && may_walk_to(end)) {
                ends.push_back(index);
            }
        }
        return ends;
    }

    /// The ways to come to an action as the route does, the best first.
    [[nodiscard]] std::vector<Plan> approaches(Action end) const {
        const Moment& then = route_.moment(end.tick);
        const Input held = route_.steering_at(end.tick);
        Plan walk = start_.walk_to(end.tick);
        const bool runs_on = walk.size() > 1 && walk[walk.size() - 2].steering == held;
        const bool must_wait = route_.time_matters(draft_.plan.front().tick);
        std::int64_t walk_ticks = 0;
        for (const Action& action : walk) {
            walk_ticks += action.gap;
        }
        const std::int64_t spare = then.clock - start_.now().clock - walk_ticks;
        const bool has_time = must_wait && spare >= route_.stage().ticks_in(shortest_wait_ms);

        // Walk there and stand, until it is time.
        Plan standing = walk;
        Action resume{
            .tick = end.tick, .steering = held, .cue = has_time ? Cue::clock : Cue::pause, .mark = then.clock};
        resume.is_polished = true;
        if (end.button == Button::steer) {
            resume.steering = end.steering;
        }
        standing.push_back(resume);
        if (end.button != Button::steer) {
            standing.push_back(route_.cued(end, 0));
        }
        if (!runs_on) {
            return {standing};
        }

        // Stand first, and come by at speed.
        end.gap = walk.back().gap;
        end.cue = Cue::place;
        end.mark = then.place_on(then.ride)[end.axis];
        walk.back() = end;
        if (has_time) {
            const Tuning& tuning = start_.runner().journey.world().data().tuning;
            walk.front().cue = Cue::clock;
            walk.front().mark = then.clock - walk_ticks - tuning.run_speed.x / tuning.acceleration.x / 2;
            walk.insert(walk.begin(), {.tick = end.tick, .is_polished = true});
        }
        return {walk, standing};
    }

    bool try_end(std::size_t index) {
        const Action end = action_at(index);
        for (Plan& plan : approaches(end)) {
            plan.front() = plan.front().at(start_.ticks());
            drop_repeats(plan, start_.steering());
            if (plan.size() > index - first_index() - (index == route_.actions().size() ? 1 : 0)) {
                continue;
            }
            const Draft changed{draft_.follower, std::move(plan), std::min(index + 1, route_.actions().size())};
            if (adopt(draft_, changed, route_.rejoin_after(end), {freedom_})) {
                return true;
            }
        }
        return false;
    }

    Draft& draft_;
    const Route& route_;
    Freedom freedom_;
    Follower start_;
    std::array<std::vector<Vector>, 2> trails_; ///< To the left and to the right.
};

} // namespace

Rejoin Draft::rejoin() const {
    const Route& route = follower.route();
    if (!plan.empty() || planned < route.actions().size()) {
        return route.rejoin_after(plan.empty() ? route.actions()[planned] : plan.front());
    }
    return {route.ticks(), route.ticks(), INT64_MAX};
}

void Draft::extend_to(std::int64_t tick) {
    const Plan& actions = follower.route().actions();
    for (; planned < actions.size() && actions[planned].tick <= tick; ++planned) {
        plan.push_back(actions[planned]);
    }
}

bool take_shortcut(Draft& draft, std::int64_t time, Freedom freedom) {
    return draft.plan.front().needs_footing && Shortcut(draft, time, freedom).take();
}

bool leave_out_action(Draft& draft, Freedom freedom) {
    const Route& route = draft.follower.route();
    const Action& action = draft.plan.front();
    const Input held = draft.follower.steering();
    const bool is_a_wait = action.button == Button::steer && action.needs_footing && route.time_matters(action.tick) &&
                           draft.plan.size() > 1 && draft.plan[1].cue == Cue::clock &&
                           draft.plan[1].gap >= route.stage().ticks_in(shortest_wait_ms) && action.steering == Input{};
    if (is_a_wait) {
        return false;
    }
    const auto steer_instead = [&](Input steering) {
        Draft changed = draft;
        changed.plan.front().button = Button::steer;
        changed.plan.front().steering = steering;
        drop_repeats(changed.plan, held);
        return adopt(draft, std::move(changed), draft.rejoin(), {freedom});
    };
    const auto next_turn = std::ranges::find(draft.plan.begin() + 1, draft.plan.end(), Button::steer, &Action::button);
    const bool may_turn_early =
        action.button == Button::steer && next_turn != draft.plan.end() && next_turn->steering != held;
    return steer_instead(held) || (may_turn_early && steer_instead(next_turn->steering));
}

} // namespace ledge::detail
