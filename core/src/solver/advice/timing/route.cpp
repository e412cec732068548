#include "solver/advice/timing/route.hpp"

#include "world/arithmetic.hpp"

#include <ledge/error.hpp>

namespace ledge::detail {
namespace {

/// A landing holds if the player is still on the route this much later.
constexpr int settle_ms = 150;
/// A press has had its effect by then, even one that was remembered.
constexpr int press_effect_ms = 150;
constexpr int overshoot_ms = 1500;
constexpr int longest_dodge_ms = 1000;
constexpr int longest_timer_ms = 10'000;
/// A change of direction is judged by what this many further actions come to.
constexpr int actions_ahead = 2;
constexpr int missed_by_tiles = 4;

} // namespace

Action Action::at(std::int64_t run_tick) const {
    Action fixed = *this;
    fixed.cue = Cue::exact;
    fixed.mark = run_tick;
    fixed.delay = 0;
    return fixed;
}

Input steering_of(Input input) {
    return {input.left, input.right, input.up, input.down};
}

Input steering_toward(int x, int y) {
    return {.left = x < 0, .right = x > 0, .up = y < 0, .down = y > 0};
}

int heading_of(Input input, Axis axis) {
    return axis == Axis::x ? static_cast<int>(input.right) - static_cast<int>(input.left)
                           : static_cast<int>(input.down) - static_cast<int>(input.up);
}

Route::Route(Stage& stage, const std::vector<Hold>& holds) : stage_(&stage) {
    if (record(holds)) {
        record(holds);
    }
    time_matters_.resize(moments_.size());
    for (std::int64_t tick = ticks() - 1; tick >= 0; --tick) {
        time_matters_[tick] = moments_[tick].is_near_path ||
                              (time_matters_[tick + 1] && moments_[tick + 1].doors == moments_[tick].doors);
    }
    list_actions();
}

bool Route::record(const std::vector<Hold>& holds) {
    Runner runner = stage_->start();
    inputs_.clear();
    moments_ = {runner.now};
    bool has_learnt = false;
    for (const Hold& hold : holds) {
        for (std::int64_t tick = 0; tick < hold.ticks && !runner.has_finished(); ++tick) {
            stage_->play(runner, hold.input);
            inputs_.push_back(hold.input);
            moments_.push_back(runner.now);
            has_learnt =
                (runner.journey.arrival() != Arrival::none && stage_->learn_conditions(runner.journey.world())) ||
                has_learnt;
        }
    }
    if (!runner.has_finished()) {
        throw InputError("the run does not reach the goal");
    }
    return has_learnt;
}

void Route::list_actions() {
    const auto add = [&](const Action& action) {
        actions_.push_back(cued(action, action.tick - (actions_.empty() ? 0 : actions_.back().tick)));
    };
    for (std::int64_t tick = 0; tick < ticks(); ++tick) {
        if (steering_of(inputs_[tick]) != steering_at(tick)) {
            add({.tick = tick, .steering = steering_of(inputs_[tick])});
        }
        for (std::size_t index = 0; index < pressed_buttons.size(); ++index) {
            const auto is_down = pressed_buttons[index];
            if (inputs_[tick].*is_down && (tick == 0 || !(inputs_[tick - 1].*is_down))) {
                const auto from = inputs_.begin() + tick;
                const auto length = std::find_if_not(from, inputs_.end(), std::mem_fn(is_down)) - from;
                add({.tick = tick, .button = static_cast<Button>(index), .length = static_cast<int>(length)});
            }
        }
    }
}

Input Route::steering_at(std::int64_t tick) const {
    return tick == 0 ? Input{} : steering_of(inputs_[tick - 1]);
}

Action Route::cued(Action action, std::int64_t gap) const {
    const Moment& then = moments_[action.tick];
    const Input held = steering_at(action.tick);
    const bool goes_upright = then.steers_upright && heading_of(held, Axis::y) != 0 &&
                              (heading_of(held, Axis::x) == 0 || std::abs(then.velocity.y) > std::abs(then.velocity.x));
    action.axis = goes_upright ? Axis::y : Axis::x;
    action.direction = heading_of(held, action.axis);
    action.gap = gap;
    action.delay = 0;
    action.needs_footing = then.can_jump;
    const bool is_kick = action.button == Button::jump && !then.can_jump && !then.has_kicked_off &&
                         action.tick < ticks() && moments_[action.tick + 1].has_kicked_off;
    action.is_milestone = then.can_jump || is_kick;
    const bool is_still = action.direction == 0 || then.velocity[action.axis] == 0;
    if (gap > 0 && then.can_jump && is_still && time_matters_[action.tick]) {
        action.cue = Cue::clock;
        action.mark = then.clock;
    } else if (gap > 0 && action.direction != 0 &&
               (action.is_milestone || (action.button == Button::steer && !is_still))) {
        action.cue = Cue::place;
        action.mark = then.place_on(then.ride)[action.axis];
    } else {
        action.cue = Cue::pause;
    }
    return action;
}

std::optional<std::int64_t> Route::first_airborne(std::int64_t from, std::int64_t to) const {
    for (std::int64_t tick = from; tick <= std::min(to, ticks()); ++tick) {
        if (!moments_[tick].is_steady) {
            return tick;
        }
    }
    return std::nullopt;
}

std::int64_t Route::next_steady(std::int64_t tick) const {
    while (tick < ticks() && !moments_[tick].is_steady) {
        ++tick;
    }
    return std::min(tick, ticks());
}

Rejoin Route::rejoin_after(const Action& action) const {
    const std::int64_t tick = action.tick;
    std::int64_t first = tick + stage_->ticks_in(press_effect_ms);
    if (action.button == Button::steer) {
        const auto later = std::ranges::upper_bound(actions_, tick, {}, &Action::tick);
        first = std::max(first, actions_.end() - later >= actions_ahead ? later[actions_ahead - 1].tick + 1 : ticks());
    }
    // A press that is remembered belongs to the flight after the landing.
    const std::int64_t landing = next_steady(tick);
    const bool is_early = action.button == Button::jump && landing > tick && landing < first;
    first = next_steady(first_airborne(is_early ? landing : tick, first).value_or(first));
    const std::int64_t settled = first + stage_->ticks_in(settle_ms);
    first = next_steady(first_airborne(first, settled).value_or(settled));

    const std::int64_t landed = first;
    const auto is_in_doubt = [&](const Moment& then) {
        return (then.is_near_mover && first - landed < stage_->ticks_in(longest_dodge_ms)) ||
               (then.has_timer && first - landed < stage_->ticks_in(longest_timer_ms));
    };
    while (first < ticks() && is_in_doubt(moments_[first])) {
        ++first;
    }
    first = next_steady(first);

    Rejoin rejoin{first, std::min(ticks(), first + stage_->ticks_in(overshoot_ms)), INT64_MIN};
    const Fixed margin = to_fixed(missed_by_tiles * stage_->start().journey.world().parts().cell_size.height);
    for (std::int64_t between = tick; between <= rejoin.last; ++between) {
        rejoin.lowest = std::max(rejoin.lowest, moments_[between].place.y + margin);
    }
    return rejoin;
}

bool Route::is_short_jump(const Action& action) const {
    const std::int64_t release = action.tick + action.length;
    return action.button == Button::jump && release < ticks() && moments_[release].is_jumping;
}

} // namespace ledge::detail
