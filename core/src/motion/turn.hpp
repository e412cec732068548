// One tick in progress. Every move of the player goes through it, so whatever lies on the way is touched.
#pragma once

#include "motion/collision.hpp"

#include <ledge/simulation.hpp>

namespace ledge::detail {

/// The bounds of a piece's pixels that a body touches as it moves by `distance`. A solid is touched from beside it, and
/// one-way ground from on top.
[[nodiscard]] Area touched_part(const Piece& piece, const Body& body, Axis axis = Axis::x, Fixed distance = 0);

/// The top left of the player's box when the middle of its feet is on that of the area's lower edge.
[[nodiscard]] Vector standing_in(const Area& area, Extent player_size);

class Turn {
public:
    /// The scene is that of the state's tick, which has been advanced already.
    Turn(const World& world, State& played, std::vector<Event>* events);

    const WorldData& data;
    const Tuning& tuning;
    const Scene scene;
    State& state;
    Player& player;
    Obstacles obstacles;
    std::optional<Fixed> spring_height; ///< In tiles, of a spring that was touched and has yet to throw the player.

    [[nodiscard]] bool running() const { return state.outcome == Outcome::running; }
    [[nodiscard]] Body body() const { return {player.position, tuning.player_size}; }
    [[nodiscard]] Clearance probe(const Body& from, Axis axis, Fixed distance) const {
        return clearance(scene, from, axis, distance, obstacles);
    }
    /// Whether the player is right against an obstacle on that side.
    [[nodiscard]] bool is_against(Axis axis, int direction) const { return probe(body(), axis, direction).blocked; }

    /// Moves as far as the obstacles allow.
    Clearance move(Axis axis, Fixed distance);
    /// Moves along a way that is known to be clear. It stops short at whatever ends the run, and on a spring.
    void shift(Axis axis, Fixed distance);
    /// Reacts to a piece. `entering` is false if the player was touching it already.
    void touch(const Piece& piece, bool entering);

    void report(EventKind kind, const Piece* cause = nullptr);
    void end(Outcome outcome, const Piece* cause = nullptr);

private:
    [[nodiscard]] bool finishes_level(const Piece& piece, bool entering) const;
    [[nodiscard]] bool throws_player(const Piece& piece, bool entering) const;
    void touch_in_order(const Body& start, Axis axis, Fixed distance);
    void set_checkpoint(const Piece& piece);

    std::vector<Event>* events_;
};

} // namespace ledge::detail
