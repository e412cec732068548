#include "solver/advice/timing/window.hpp"

#include <ledge/margins.hpp>

namespace ledge::detail {
namespace {

/// How long a person takes to see a mistake and act on it.
constexpr int reaction_ms = 250;

} // namespace

Timing::Timing(const Follower& from, const Adapted& working, std::size_t index, Edge edge, const Rejoin& rejoin)
    : from_(from),
      near_(from),
      plan_(working.plan),
      action_(plan_[index]),
      index_(index),
      edge_(edge),
      rejoin_(rejoin) {
    const std::int64_t time = working.times[index];
    std::int64_t earliest = from.ticks();
    for (std::size_t before = 0; before <= index; ++before) {
        plan_[before] = plan_[before].at(working.times[before]);
        if (before < index && plan_[before].button == action_.button) {
            earliest = working.times[before] + (action_.button == Button::steer ? 0 : 2);
        }
    }
    const int widest = from.route().stage().ticks_in(widest_window_ms);
    most_earlier_ = edge == Edge::release ? action_.length - 1
                                          : static_cast<int>(std::clamp<std::int64_t>(time - earliest, 0, widest));
    // A tick sooner, as the button may have to come up first.
    near_.play_until(plan_, edge == Edge::release ? time : time - most_earlier_ - 1);
}

Window Timing::window(int enough, Freedom freedom, bool may_turn_back) const {
    Window window;
    window.earlier = extent(-1, 0, std::min(most_earlier_, enough / 2), freedom, may_turn_back);
    window.later = extent(1, 0, enough - window.width(), freedom, may_turn_back);
    if (window.earlier == enough / 2) {
        const int most = std::min(most_earlier_, enough - 1 - window.later);
        window.earlier = extent(-1, window.earlier, most, freedom, may_turn_back);
    }
    window.opens_at_once = window.earlier == most_earlier_;
    return window;
}

Window Timing::sides(int each_side, Freedom freedom) const {
    const int earlier = extent(-1, 0, std::min(most_earlier_, each_side), freedom, false);
    return {earlier, extent(1, 0, each_side, freedom, false), earlier == most_earlier_};
}

std::optional<Adapted> Timing::moved(int ticks, Freedom freedom) const {
    Shifted changed = shifted(ticks, freedom);
    return adapt(from_, std::move(changed.plan), rejoin_, changed.limits);
}

Timing::Shifted Timing::shifted(int ticks, Freedom freedom) const {
    Shifted result{plan_, {freedom, index_ + 1}};
    if (edge_ == Edge::release) {
        result.plan[index_].length += ticks;
        result.limits.fixed_length = index_;
    } else {
        result.plan[index_].mark += ticks;
        std::ranges::stable_sort(std::span(result.plan).first(index_ + 1), {}, &Action::mark);
    }
    return result;
}

bool Timing::works(int ticks, Freedom freedom, bool may_turn_back) const {
    Shifted changed = shifted(ticks, freedom);
    const std::size_t done = near_.next();
    changed.plan.erase(changed.plan.begin(), changed.plan.begin() + static_cast<std::ptrdiff_t>(done));
    changed.limits.fixed -= done;
    if (changed.limits.fixed_length) {
        *changed.limits.fixed_length -= done;
    }
    Follower follower = near_;
    follower.begin_plan();
    const bool is_a_walk = action_.cue == Cue::place && action_.needs_footing && edge_ == Edge::press &&
                           (action_.button == Button::steer || action_.button == Button::use);
    if (!may_turn_back) {
        return adapt(follower, changed.plan, rejoin_, changed.limits).has_value();
    }
    const std::int64_t time = plan_[index_].mark + (edge_ == Edge::press ? ticks : 0);
    return follower.attempt(changed.plan, rejoin_).has_rejoined ||
           (is_a_walk ? works_by_turning_back(changed, time) : works_by_walking_on(changed, time)) ||
           adapt(follower, changed.plan, rejoin_, changed.limits);
}

bool Timing::works_by_turning_back(const Shifted& mistake, std::int64_t time) const {
    const std::span<const Action> plan = mistake.plan;
    Follower follower = near_;
    follower.begin_plan();
    follower.play_until(plan.first(mistake.limits.fixed), time + follower.route().stage().ticks_in(reaction_ms));
    if (!follower.now().is_steady || follower.now().deaths != near_.now().deaths) {
        return false;
    }
    Plan again = follower.walk_to(action_.tick);
    if (action_.button != Button::steer) {
        again.back().steering = follower.route().steering_at(action_.tick + 1);
    }
    Action redone = action_;
    redone.cue = Cue::pause;
    redone.gap = 0;
    again.push_back(redone);
    again.insert(again.end(), plan.begin() + static_cast<std::ptrdiff_t>(mistake.limits.fixed), plan.end());
    follower.begin_plan();
    return adapt(follower, std::move(again), rejoin_, {mistake.limits.freedom}).has_value();
}

bool Timing::works_by_walking_on(const Shifted& mistake, std::int64_t time) const {
    const Route& route = near_.route();
    const std::int64_t landing = route.next_steady(action_.tick + 1);
    if (route.moment(action_.tick + 1).is_steady || landing == route.ticks()) {
        return false;
    }
    const auto is_later = [&](const Action& action) { return action.tick >= landing; };
    const auto later = std::ranges::find_if(mistake.plan, is_later);
    const std::span<const Action> flight(mistake.plan.begin(), later);
    Follower follower = near_;
    follower.begin_plan();
    follower.play_until(flight, time + 1);
    const std::int64_t too_late = time + landing - action_.tick + route.stage().ticks_in(widest_window_ms);
    while (!follower.now().is_steady && follower.ticks() < too_late) {
        follower.step(flight);
    }
    if (!follower.now().is_steady || follower.now().deaths != near_.now().deaths) {
        return false;
    }
    Plan again = follower.walk_to(landing);
    again.back().steering = route.steering_at(landing);
    again.insert(again.end(), later, mistake.plan.end());
    follower.begin_plan();
    return adapt(follower, std::move(again), rejoin_, {Freedom::cues}).has_value();
}

int Timing::extent(int direction, int known, int most, Freedom freedom, bool may_turn_back) const {
    // In growing strides, as a second chance further off is no part of this window.
    int failing = most + 1;
    for (int stride = 1; known + 1 < failing; stride *= 2) {
        const int next = failing > most ? std::min(known + stride, most) : (known + failing) / 2;
        (works(direction * next, freedom, may_turn_back) ? known : failing) = next;
    }
    return known;
}

} // namespace ledge::detail
