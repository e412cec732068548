// Plays a plan of actions by their cues, and tells whether that leads back onto the route.
#pragma once

#include "solver/advice/timing/route.hpp"

namespace ledge::detail {

/// How a plan went.
struct Attempt {
    bool has_rejoined = false;
    std::vector<std::int64_t> times; ///< The run's tick at each action that was taken, from the follower's next on.
    std::int64_t milestone = -1;     ///< The route's tick at the last of those that is a milestone.
    std::int64_t ended = 0;          ///< The run's tick.
    bool ended_steady = false;
};

/// A value. A copy can go on with any plan that is the same up to `next()`.
class Follower {
public:
    explicit Follower(const Route& route) : route_(&route), runner_(route.stage().start()) {}

    [[nodiscard]] const Route& route() const { return *route_; }
    [[nodiscard]] const Runner& runner() const { return runner_; }
    [[nodiscard]] const Moment& now() const { return runner_.now; }
    [[nodiscard]] std::int64_t ticks() const { return runner_.ticks; }
    [[nodiscard]] Input steering() const { return steering_; }
    /// The index of the action that it waits to take.
    [[nodiscard]] std::size_t next() const { return next_; }
    /// For a plan that begins with that action.
    void begin_plan() { next_ = 0; }

    /// Takes the actions that are due, and plays a tick.
    Input step(std::span<const Action> plan);
    /// Plays a tick that is no part of a plan.
    void play(Input input);
    /// Stops sooner at the goal.
    void play_until(std::span<const Action> plan, std::int64_t run_tick, std::vector<Input>* inputs = nullptr);
    /// At once, whatever its cue.
    void take(const Action& action);
    [[nodiscard]] Attempt attempt(std::span<const Action> plan, const Rejoin& rejoin) const;

    /// Actions that walk straight to a moment's place and stop there.
    [[nodiscard]] Plan walk_to(std::int64_t tick) const;

private:
    [[nodiscard]] bool is_due(const Action& action) const;
    [[nodiscard]] bool has_footing_for(const Action& action) const;
    [[nodiscard]] bool has_come_to(const Action& action) const;
    [[nodiscard]] bool is_at(const Moment& moment) const;
    [[nodiscard]] bool has_rejoined(const Rejoin& rejoin) const;
    [[nodiscard]] bool is_lost(std::span<const Action> plan, const Rejoin& rejoin) const;

    const Route* route_;
    Runner runner_;
    Input steering_;
    std::array<int, pressed_buttons.size()> ticks_to_hold_{};
    std::array<bool, pressed_buttons.size()> was_down_{};
    std::size_t next_ = 0;
    std::int64_t last_action_tick_ = 0; ///< Of the route.
    std::int64_t since_action_ = 0;
    std::int64_t ticks_carried_ = 0; ///< Since then.
    int ticks_still_ = 0;
};

} // namespace ledge::detail
