#include "solver/advice/timing/follower.hpp"

#include "world/arithmetic.hpp"
#include "world/world_data.hpp"

namespace ledge::detail {
namespace {

/// How much longer than on the route a cue is waited for.
constexpr int cue_patience_ms = 1000;
constexpr int ride_patience_ms = 4000;
constexpr int air_cue_patience_ms = 250;
constexpr int ticks_until_stuck = 3;

Vector tile_of(const Runner& runner) {
    const Extent tile = runner.journey.world().parts().cell_size;
    return {to_fixed(tile.width), to_fixed(tile.height)};
}

} // namespace

Input Follower::step(std::span<const Action> plan) {
    while (next_ < plan.size()) {
        const Action& action = plan[next_];
        const auto button = static_cast<std::size_t>(action.button);
        const bool is_held = action.button != Button::steer && was_down_[button];
        const bool is_wanted = is_due(action);
        // A button must come up before it is pressed again.
        const Player& player = runner_.journey.state().player;
        const bool is_spent =
            action.cue != Cue::exact && !player.jumping && !player.swimming && player.buffer_ticks == 0;
        if (is_held && (is_wanted || is_spent || (action.cue == Cue::exact && action.mark == ticks() + 1))) {
            ticks_to_hold_[button] = 0;
        }
        if (!is_wanted || is_held) {
            break;
        }
        take(action);
    }
    Input input = steering_;
    for (std::size_t button = 0; button < pressed_buttons.size(); ++button) {
        was_down_[button] = ticks_to_hold_[button] > 0;
        input.*pressed_buttons[button] = was_down_[button];
        ticks_to_hold_[button] -= was_down_[button] ? 1 : 0;
    }
    const Vector before = now().place;
    route_->stage().play(runner_, input);
    ++since_action_;
    ticks_carried_ += now().ride != 0 ? 1 : 0;
    ticks_still_ = now().place == before && now().is_steady ? ticks_still_ + 1 : 0;
    return input;
}

void Follower::play(Input input) {
    steering_ = steering_of(input);
    for (std::size_t button = 0; button < pressed_buttons.size(); ++button) {
        was_down_[button] = input.*pressed_buttons[button];
    }
    route_->stage().play(runner_, input);
}

void Follower::play_until(std::span<const Action> plan, std::int64_t run_tick, std::vector<Input>* inputs) {
    while (ticks() < run_tick && !runner_.has_finished()) {
        const Input input = step(plan);
        if (inputs != nullptr) {
            inputs->push_back(input);
        }
    }
}

void Follower::take(const Action& action) {
    if (action.button == Button::steer) {
        steering_ = action.steering;
    } else {
        ticks_to_hold_[static_cast<std::size_t>(action.button)] = action.length;
    }
    ++next_;
    last_action_tick_ = action.tick;
    since_action_ = 0;
    ticks_carried_ = 0;
    ticks_still_ = 0;
}

Attempt Follower::attempt(std::span<const Action> plan, const Rejoin& rejoin) const {
    Follower follower = *this;
    Attempt attempt;
    const auto is_needed = [&](const Action& action) { return action.tick < rejoin.first; };
    const auto needed =
        static_cast<std::size_t>(std::find_if(plan.rbegin(), plan.rend(), is_needed).base() - plan.begin());
    while (!attempt.has_rejoined && !follower.is_lost(plan, rejoin)) {
        const std::size_t first = follower.next_;
        follower.step(plan);
        for (const Action& action : plan.subspan(first, follower.next_ - first)) {
            attempt.times.push_back(follower.ticks() - 1);
            attempt.milestone = action.is_milestone && action.cue != Cue::exact ? action.tick : attempt.milestone;
        }
        attempt.has_rejoined =
            follower.runner_.has_finished() || (follower.next_ >= needed && follower.has_rejoined(rejoin));
    }
    attempt.ended = follower.ticks();
    attempt.ended_steady = follower.now().is_steady;
    return attempt;
}

Plan Follower::walk_to(std::int64_t tick) const {
    const Moment& goal = route_->moment(tick);
    const Vector to = goal.place_on(goal.ride);
    const Vector from = now().place_on(goal.ride);
    Vector way{to.x - from.x, now().steers_upright ? to.y - from.y : 0};
    const auto steering_for = [&] {
        const auto heading = [](Fixed length) { return std::abs(length) > one_pixel ? sign_of(length) : 0; };
        return steering_toward(heading(way.x), heading(way.y));
    };
    Plan plan{{.tick = tick, .steering = steering_for(), .is_polished = true}};
    const Tuning& tuning = runner_.journey.world().data().tuning;
    while (plan.back().steering != Input{}) {
        const Input held = plan.back().steering;
        const bool ends_upright =
            heading_of(held, Axis::x) == 0 || (heading_of(held, Axis::y) != 0 && std::abs(way.y) < std::abs(way.x));
        const Axis axis = ends_upright ? Axis::y : Axis::x;
        const Fixed speed = runner_.journey.state().player.climbing ? tuning.climb_speed[axis] : tuning.run_speed[axis];
        const std::int64_t gap = std::abs(std::exchange(way[axis], 0)) / speed;
        plan.push_back({.tick = tick,
                        .steering = steering_for(),
                        .cue = Cue::halt,
                        .mark = to[axis],
                        .axis = axis,
                        .direction = heading_of(held, axis),
                        .gap = gap,
                        .is_polished = true});
    }
    return plan;
}

bool Follower::is_due(const Action& action) const {
    if (action.cue == Cue::exact) {
        return ticks() >= action.mark;
    }
    const Moment& then = route_->moment(action.tick);
    if (now().doors != then.doors || now().deaths != then.deaths) {
        return now().doors >= then.doors && now().deaths >= then.deaths;
    }
    if (action.needs_footing && !has_footing_for(action)) {
        return false;
    }
    switch (action.cue) {
    case Cue::pause:
        return since_action_ >= action.gap + action.delay;
    case Cue::clock:
        return now().clock >= action.mark + action.delay;
    default:
        return has_come_to(action);
    }
}

bool Follower::has_footing_for(const Action& action) const {
    const Moment& then = route_->moment(action.tick);
    if (!now().can_jump) {
        return false;
    }
    if (then.ride != 0 || now().ride != 0) {
        return then.ride == now().ride || !then.is_steady || !now().is_steady ||
               std::abs(now().place.y - then.place.y) < tile_of(runner_).y;
    }
    return now().steers_upright || std::abs(now().place.y - then.place.y) < tile_of(runner_).y;
}

bool Follower::has_come_to(const Action& action) const {
    const Moment& then = route_->moment(action.tick);
    const bool is_heading_there = heading_of(steering_, action.axis) == action.direction;
    const bool is_overdue = since_action_ >= action.gap + action.delay +
                                                 (is_heading_there ? route_->stage().ticks_in(air_cue_patience_ms) : 0);
    if (is_overdue && action.cue == Cue::place && (!is_heading_there || !action.is_milestone)) {
        return true;
    }
    if (then.ride != 0 && now().ride != then.ride) {
        return is_overdue || !now().is_steady;
    }
    const Fixed speed = std::max<Fixed>(now().velocity[action.axis] * action.direction, 0);
    const Fixed left = (action.mark - now().place_on(then.ride)[action.axis]) * action.direction +
                       action.delay * std::abs(then.velocity[action.axis]);
    if (action.cue == Cue::place) {
        return left <= speed / 2;
    }
    const Fixed friction = runner_.journey.world().data().tuning.friction[action.axis];
    const bool stops_dead = runner_.journey.state().player.climbing;
    return left <= (stops_dead ? speed / 2 : speed * (speed / friction + 1) / 2);
}

bool Follower::is_at(const Moment& moment) const {
    if (!moment.is_steady || moment.doors != now().doors || moment.deaths != now().deaths ||
        moment.holdings != now().holdings) {
        return false;
    }
    if (moment.ride != 0 && moment.ride == now().ride) {
        return true;
    }
    // One who stands near a moving thing is through with it only when it has gone by.
    if (moment.is_near_mover && moment.velocity == Vector{} && now().clock < moment.clock) {
        return false;
    }
    const Vector tile = tile_of(runner_);
    return moment.ride == now().ride && std::abs(moment.place.x - now().place.x) <= tile.x / 2 &&
           std::abs(moment.place.y - now().place.y) <= tile.y / (now().steers_upright ? 2 : 4);
}

bool Follower::has_rejoined(const Rejoin& rejoin) const {
    // The last moment is the goal itself, which being near is not enough for.
    for (std::int64_t tick = rejoin.first; now().is_steady && tick <= rejoin.last && tick < route_->ticks(); ++tick) {
        if (is_at(route_->moment(tick))) {
            return true;
        }
    }
    return false;
}

bool Follower::is_lost(std::span<const Action> plan, const Rejoin& rejoin) const {
    const Moment& last = route_->moment(rejoin.last);
    if (now().deaths > last.deaths || now().doors > last.doors) {
        return true;
    }
    const Action* pending = next_ < plan.size() ? &plan[next_] : nullptr;
    if (pending != nullptr && pending->cue == Cue::exact) {
        return false;
    }
    if (!now().is_steady && now().place.y > rejoin.lowest) {
        return true;
    }
    const bool walks_there = pending != nullptr && (pending->cue == Cue::place || pending->cue == Cue::halt) &&
                             heading_of(steering_, pending->axis) == pending->direction;
    if (walks_there && ticks_still_ >= ticks_until_stuck && !now().is_near_path &&
        route_->moment(pending->tick).velocity != Vector{} && !is_due(*pending)) {
        return true;
    }
    if (pending != nullptr && pending->cue == Cue::clock && now().is_steady &&
        now().clock <= pending->mark + pending->delay && now().doors == route_->moment(pending->tick).doors) {
        return false;
    }
    const std::int64_t expected = pending != nullptr && pending->tick <= rejoin.first
                                      ? pending->gap + std::max(pending->delay, 0)
                                      : std::max<std::int64_t>(rejoin.first - last_action_tick_, 0);
    const Stage& stage = route_->stage();
    const std::int64_t carried = std::min<std::int64_t>(ticks_carried_, stage.ticks_in(ride_patience_ms));
    return since_action_ > expected + carried + stage.ticks_in(cue_patience_ms);
}

} // namespace ledge::detail
