#include "solver/advice/timing/adapt.hpp"

#include "world/world_data.hpp"

namespace ledge::detail {
namespace {

/// Each round may get one milestone further.
constexpr int max_repair_rounds = 4;
constexpr std::size_t max_suspects = 3;
/// An action is not blamed for what goes wrong much later.
constexpr int blame_ms = 2500;
constexpr std::array delays_ms{17, 33, 50, 83, 133, 200, 300};
constexpr std::array waits_ms{450, 700, 1000, 1500};
constexpr std::array brakes_ms{50, 133, 233, 367};
/// Of the time that a jump takes to its top.
constexpr std::array hold_percents{160, 60, 35, 15};
constexpr std::array air_move_percents{100, 150, 200, 60};
constexpr int percent = 100;

/// Tries small changes to the actions that came last before a plan went wrong.
class Repair {
public:
    Repair(const Follower& from, const Plan& plan, const Attempt& failure, const Rejoin& rejoin, const Limits& limits)
        : route_(from.route()),
          plan_(plan),
          failure_(failure),
          rejoin_(rejoin),
          limits_(limits),
          resume_(from),
          best_milestone_(failure.milestone) {
        find_suspects();
        std::int64_t earliest = failure.ended;
        for (const std::size_t index : suspects_) {
            earliest = std::min(earliest, time_of(index));
        }
        earliest = jump_ ? std::min(earliest, time_of(*jump_)) : earliest;
        resume_.play_until(plan, earliest - route_.stage().ticks_in(delays_ms.back()) - 1);
    }

    /// The plan that works or else gets the furthest, if that is further than before.
    std::optional<Plan> run() {
        const bool may_add = limits_.freedom == Freedom::actions && jump_;
        static_cast<void>(change_hold() || (may_add && (brake() || add_air_move())) || retime() || fly_straight());
        return std::move(best_);
    }

private:
    [[nodiscard]] std::int64_t time_of(std::size_t index) const {
        return index < failure_.times.size() ? failure_.times[index] : failure_.ended;
    }

    void find_suspects() {
        const std::size_t taken = failure_.times.size();
        const std::int64_t long_ago = failure_.ended - route_.stage().ticks_in(blame_ms);
        for (std::size_t index = taken; index-- > 0;) {
            if (index + 1 < taken && time_of(index) <= long_ago) {
                break;
            }
            const bool is_first_jump = !jump_ && plan_[index].button == Button::jump;
            jump_ = is_first_jump ? index : jump_;
            if (index >= limits_.fixed && (is_first_jump || suspects_.size() < max_suspects)) {
                suspects_.push_back(index);
            }
        }
        // The next may have been waited for too long: a jump whose place lay beyond the edge, or a dodge.
        if (taken >= limits_.fixed && taken < plan_.size() && plan_[taken].tick < rejoin_.first &&
            (!jump_ || failure_.ended_steady || !plan_[taken].needs_footing)) {
            suspects_.push_back(taken);
        }
    }

    /// Returns whether it works.
    bool try_plan(Plan plan) {
        const Attempt attempt = resume_.attempt(plan, rejoin_);
        if (attempt.has_rejoined || attempt.milestone > best_milestone_) {
            best_milestone_ = attempt.milestone;
            best_ = std::move(plan);
        }
        return attempt.has_rejoined;
    }

    bool try_delay(std::size_t index, int ticks) {
        Plan plan = plan_;
        Action& action = plan[index];
        if (action.cue == Cue::exact) {
            action.mark += ticks;
        } else if (action.cue == Cue::pause && action.gap + action.delay + ticks < 0) {
            return false;
        } else {
            action.delay += ticks;
        }
        return try_plan(std::move(plan));
    }

    bool retime() {
        for (const int milliseconds : delays_ms) {
            const int ticks = milliseconds == delays_ms.front() ? 1 : route_.stage().ticks_in(milliseconds);
            for (const std::size_t index : suspects_) {
                if (try_delay(index, -ticks) || try_delay(index, ticks)) {
                    return true;
                }
            }
        }
        return std::ranges::any_of(suspects_, [&](std::size_t index) {
            return plan_[index].cue == Cue::clock && std::ranges::any_of(waits_ms, [&](int milliseconds) {
                       return try_delay(index, route_.stage().ticks_in(milliseconds));
                   });
        });
    }

    [[nodiscard]] int share_of_rise(int percents) const {
        const Tuning& tuning = played_.data().tuning;
        return std::max(1, static_cast<int>(tuning.jump_speed / tuning.rise_gravity * percents / percent));
    }

    bool change_hold() {
        return jump_ && jump_ != limits_.fixed_length && std::ranges::any_of(hold_percents, [&](int percents) {
                   Plan plan = plan_;
                   plan[*jump_].length = share_of_rise(percents);
                   return try_plan(std::move(plan));
               });
    }

    [[nodiscard]] std::int64_t landing() const { return route_.next_steady(plan_[*jump_].tick + 1); }

    /// Where an action at that moment of the route goes, after the jump and the fixed actions.
    [[nodiscard]] std::ptrdiff_t place_for(const Plan& plan, std::int64_t tick) const {
        const auto from = plan.begin() + static_cast<std::ptrdiff_t>(std::max(*jump_ + 1, limits_.fixed));
        return std::find_if(from, plan.end(), [&](const Action& action) { return action.tick >= tick; }) - plan.begin();
    }

    /// Without the changes of direction from that moment to the landing, where the route's direction is taken up.
    [[nodiscard]] Plan unsteered_from(std::int64_t tick) const {
        Plan plan = plan_;
        const auto last = plan.begin() + place_for(plan, landing());
        const auto is_steering = [](const Action& action) { return action.button == Button::steer; };
        const auto end = plan.erase(std::remove_if(plan.begin() + place_for(plan, tick), last, is_steering), last);
        plan.insert(end, route_.cued({.tick = landing(), .steering = route_.steering_at(landing())}, 0));
        plan[place_for(plan, landing())].gap = landing() - tick;
        plan[place_for(plan, landing())].delay = static_cast<int>(tick - landing());
        return plan;
    }

    bool brake() {
        return landing() < route_.ticks() &&
               std::ranges::any_of(
                   brakes_ms,
                   [&](int milliseconds) {
                       const std::int64_t tick = landing() - route_.stage().ticks_in(milliseconds);
                       if (tick <= plan_[*jump_].tick) {
                           return false;
                       }
                       Plan plan = unsteered_from(tick);
                       const auto place = plan.begin() + place_for(plan, tick);
                       plan.insert(place,
                                   route_.cued({.tick = tick}, std::max<std::int64_t>(tick - (place - 1)->tick, 1)));
                       return try_plan(std::move(plan));
                   });
    }

    bool fly_straight() {
        if (!jump_ || landing() == route_.ticks() ||
            place_for(plan_, landing()) == place_for(plan_, plan_[*jump_].tick)) {
            return false;
        }
        return try_plan(unsteered_from(plan_[*jump_].tick));
    }

    bool add_air_move() {
        const Movement& movement = played_.movement();
        const auto try_press = [&](Button button, int percents) {
            const int later = share_of_rise(percents);
            const std::int64_t tick = std::min(plan_[*jump_].tick + later, landing() - 1);
            const Action press{.tick = tick, .button = button, .length = button == Button::jump ? later : 1};
            Plan plan = plan_;
            plan.insert(plan.begin() + place_for(plan, tick), press.at(time_of(*jump_) + later));
            return try_plan(std::move(plan));
        };
        return std::ranges::any_of(air_move_percents, [&](int percents) {
            return (movement.air_jumps > 0 && try_press(Button::jump, percents)) ||
                   (movement.dash && try_press(Button::dash, percents));
        });
    }

    const Route& route_;
    const Plan& plan_;
    const Attempt& failure_;
    const Rejoin& rejoin_;
    const Limits& limits_;
    Follower resume_; ///< Before anything that is changed.
    World played_ = resume_.runner().played();
    std::vector<std::size_t> suspects_;
    std::optional<std::size_t> jump_; ///< The last that was made.
    std::int64_t best_milestone_;
    std::optional<Plan> best_;
};

/// Nothing if they all go by that cue already.
std::optional<Plan> with_cue(Plan plan, std::size_t fixed, Cue cue, const Route& route) {
    bool has_changed = false;
    for (Action& action : std::span(plan).subspan(fixed)) {
        if (action.cue != cue && action.cue != Cue::halt && action.cue != Cue::exact) {
            has_changed = true;
            action.cue = cue;
            action.mark = route.moment(action.tick).clock;
            action.delay = 0;
        }
    }
    return has_changed ? std::optional(std::move(plan)) : std::nullopt;
}

} // namespace

std::optional<Adapted> adapt(const Follower& from, Plan plan, const Rejoin& rejoin, const Limits& limits) {
    Attempt attempt = from.attempt(plan, rejoin);
    for (const Cue cue : {Cue::pause, Cue::clock}) {
        const bool is_worth_trying =
            !attempt.has_rejoined && (cue == Cue::pause || from.route().time_matters(rejoin.first - 1));
        if (auto other = is_worth_trying ? with_cue(plan, limits.fixed, cue, from.route()) : std::nullopt) {
            if (Attempt tried = from.attempt(*other, rejoin); tried.has_rejoined) {
                return Adapted{*std::move(other), std::move(tried.times)};
            }
        }
    }
    const int rounds = limits.freedom == Freedom::cues ? 0 : max_repair_rounds;
    for (int round = 0; round < rounds && !attempt.has_rejoined; ++round) {
        std::optional<Plan> better = Repair(from, plan, attempt, rejoin, limits).run();
        if (!better) {
            break;
        }
        plan = *std::move(better);
        attempt = from.attempt(plan, rejoin);
    }
    return attempt.has_rejoined ? std::optional(Adapted{std::move(plan), std::move(attempt.times)}) : std::nullopt;
}

} // namespace ledge::detail
