// The parts of a tick, which `step` runs in this order, and the ways of moving that they share.
#pragma once

#include "motion/turn.hpp"

namespace ledge::detail {

/// The nearest place at which the player fits; `position` itself if it is free.
[[nodiscard]] std::optional<Vector> nearest_free_place(const Scene& scene, Vector position);

/// Begins a run at `position`, or the nearest free place, with all that the state remembers.
void start_at(const World& world, State& state, Vector position);
/// The same in an entity or, if that is null, at the level's start.
void start_in(const World& world, State& state, const WorldEntity* arrival);

/// `ledge::step`. With `levels`, a door that leads to one ends the tick and is returned, and no door ends the run.
std::optional<Departure> step(const World& world, State& state, Input input, std::vector<Event>* events,
                              const LevelSource* levels);

/// Lets the entities that moved in this tick carry, push, crush and touch the player.
void meet_moving_entities(Turn& turn);

/// The input as the controls read it.
struct Buttons {
    int x = 0; ///< -1, 0 or 1.
    int y = 0;
    bool jump_held = false;
    bool jump_pressed = false;
    bool dash_pressed = false;
};

void control_platformer(Turn& turn, const Buttons& buttons);
void control_top_down(Turn& turn, const Buttons& buttons);

/// What the turn's `spring_height` does in each mode.
void spring_up(Turn& turn);
void throw_north(Turn& turn);

/// A direction's share of `speed` on each axis. `x` and `y` are -1, 0 or 1.
[[nodiscard]] Vector heading(int x, int y, Vector speed);

/// The top speed of a walk or a run, which water lowers.
[[nodiscard]] inline Vector walking_speed(const Turn& turn) {
    return turn.player.swimming ? turn.tuning.wade_speed : turn.tuning.run_speed;
}

/// Seen from above, turns the player to the buttons.
void turn_to_face(Player& player, const Buttons& buttons);

/// Turns the player to one direction of the buttons, and drops the other. On a diagonal they keep their way, unless
/// only the other is free for as far as `reach`.
[[nodiscard]] Buttons in_four_ways(Turn& turn, Buttons buttons, Vector reach);

/// Returns whether the timer was still running.
inline bool count_down(std::uint16_t& ticks) {
    if (ticks == 0) {
        return false;
    }
    --ticks;
    return true;
}

/// Moves along the ground, up and down its slopes. Returns whether a wall ended the move.
bool walk(Turn& turn, Fixed distance);

/// Moves sideways through the air, riding up a slope that is in the way. Returns whether a wall ended the move.
bool drift(Turn& turn, Fixed distance);

/// Moves along a wall that the player pushes toward, `push` being -1, 0 or 1 on the other axis, and turns into an
/// opening that would otherwise be skipped within the tick.
Clearance move_along_wall(Turn& turn, Axis axis, Fixed distance, int push);

/// The shortest sideways move, of at most `reach`, that clears a corner ahead. If `side` is not 0, it is to that side.
[[nodiscard]] std::optional<Fixed> find_slip(const Turn& turn, Axis axis, int direction, Fixed reach, int side);

/// Moves, and slips round a corner at once if one is in the way. Returns whether the move was still cut short.
bool move_round_corner(Turn& turn, Axis axis, Fixed distance, Fixed reach, int side);

/// The friction of the grippiest thing with one of `flags` in `area`, or plain ground's if there is none.
[[nodiscard]] Fixed grip_in(const Turn& turn, const Area& area, Flags flags);

/// The next velocity on one axis: input adds to it, and friction takes it away. `grip` scales both.
[[nodiscard]] Fixed steered(const Turn& turn, Axis axis, Fixed target, Fixed grip);

} // namespace ledge::detail
