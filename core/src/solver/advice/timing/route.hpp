// A finishing run as a person would remember it: a list of actions, each with the cue that calls for it. Cues let the
// rest of a run adapt when an earlier part of it has changed.
#pragma once

#include "solver/advice/timing/stage.hpp"

namespace ledge::detail {

enum class Button : std::uint8_t { jump, dash, use, steer };
inline constexpr std::array<bool Input::*, 3> pressed_buttons{&Input::jump, &Input::dash, &Input::use};

enum class Cue : std::uint8_t {
    place, ///< On coming to `mark` along the axis.
    halt,  ///< Early enough to come to rest there.
    pause, ///< `gap` ticks after the action before.
    clock, ///< When the level's clock shows `mark`.
    exact, ///< After `mark` ticks of the run.
};

/// A press of a button, or a change of the direction that is held.
struct Action {
    std::int64_t tick = 0; ///< Of the route: the moment that it stands for.
    Button button = Button::steer;
    Input steering;
    int length = 0; ///< Ticks for which a button stays down.

    Cue cue = Cue::pause;
    std::int64_t mark = 0;
    Axis axis = Axis::x;
    int direction = 0;
    std::int64_t gap = 0; ///< For any cue, the ticks that it is expected to take.
    int delay = 0;        ///< Ticks after its cue, or before.
    bool needs_footing = false;
    bool is_milestone = false; ///< Its cue shows that all went well so far.
    bool is_polished = false;

    /// The same action after so many ticks of the run, whatever happens.
    [[nodiscard]] Action at(std::int64_t run_tick) const;
};

using Plan = std::vector<Action>;

/// The moments of the route of which a changed run must come to one, to count as back on it.
struct Rejoin {
    std::int64_t first = 0;
    std::int64_t last = 0;
    Fixed lowest = 0; ///< A player in the air below this has missed them.
};

[[nodiscard]] Input steering_of(Input input);
[[nodiscard]] Input steering_toward(int x, int y);
/// -1, 0 or 1.
[[nodiscard]] int heading_of(Input input, Axis axis);

class Route {
public:
    /// Leaves out the inputs that come after the goal. Throws InputError if they do not reach it.
    Route(Stage& stage, const std::vector<Hold>& holds);

    [[nodiscard]] Stage& stage() const { return *stage_; }
    [[nodiscard]] std::int64_t ticks() const { return std::ssize(inputs_); }
    [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
    /// After so many ticks, from 0 to `ticks()`.
    [[nodiscard]] const Moment& moment(std::int64_t tick) const { return moments_[tick]; }
    /// What is held on coming to a moment.
    [[nodiscard]] Input steering_at(std::int64_t tick) const;
    [[nodiscard]] const Plan& actions() const { return actions_; }

    /// An action at a moment, with the cue that a person would go by. `gap` is the time since the one before.
    [[nodiscard]] Action cued(Action action, std::int64_t gap) const;
    /// Far enough on to show whether an action had its effect.
    [[nodiscard]] Rejoin rejoin_after(const Action& action) const;
    /// The first moment from `tick` on at which the player is steady, or else the last.
    [[nodiscard]] std::int64_t next_steady(std::int64_t tick) const;
    /// Whether the route meets something timed between that moment and its next door.
    [[nodiscard]] bool time_matters(std::int64_t tick) const { return time_matters_[tick]; }
    /// Whether the button is let go while it still lifts the player.
    [[nodiscard]] bool is_short_jump(const Action& action) const;

private:
    /// Returns whether the stage learnt of more variables on the way.
    bool record(const std::vector<Hold>& holds);
    void list_actions();
    [[nodiscard]] std::optional<std::int64_t> first_airborne(std::int64_t from, std::int64_t to) const;

    Stage* stage_;
    std::vector<Input> inputs_;
    std::vector<Moment> moments_;
    std::vector<bool> time_matters_;
    Plan actions_;
};

} // namespace ledge::detail
