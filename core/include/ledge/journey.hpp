// A run that follows doors and joins from level to level.
#pragma once

#include <ledge/simulation.hpp>

namespace ledge {

/// How the player came to be where they are, if not by moving within a level.
enum class Arrival : std::uint8_t { none, door, join, respawn };

namespace detail {
struct JourneyFields;
}

/// A value: a copy plays on by itself.
class Journey {
public:
    /// From the level's start.
    explicit Journey(const World& world = {}) : Journey(world, spawn(world)) {}
    Journey(World world, State state);

    /// Advances one tick, and returns whether it led through a door or over a join. Then the `door` or `crossed` event
    /// is the last one appended, and the events name things in the level that was left. If `levels` throws, the tick
    /// has not happened.
    bool step(Input input, const LevelSource& levels, std::vector<Event>* events = nullptr);
    /// Like `step`, but a dead player comes back after a moment. The play-test, runs of the whole game and their proofs
    /// all go by this.
    void play(Input input, const LevelSource& levels, std::vector<Event>* events = nullptr);
    /// Plays on from the last checkpoint, or else from the last door or the start. That may be in another level.
    void respawn();
    /// Adds to the player's velocity, which friction and the buttons then change as they do any other.
    void push_player(Vector velocity);
    /// Kills the player, as a hazard does. False if the run had ended already.
    bool hurt_player();
    /// Puts the middle of the player's feet at a point of `world`, or at the nearest free place; with no point, at its
    /// start. Another level is entered as through a door.
    void move_player(const World& world, std::optional<Vector> feet, const LevelSource& levels);
    /// Plays on in an edited version of the current level.
    void replace_world(World world);
    /// Plays on in edited versions of all levels. One that `levels` no longer has stays as it was.
    void reload(const LevelSource& levels);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const State& state() const { return state_; }
    /// For a game's own rules, such as a boss that sets a variable.
    [[nodiscard]] State& edit_state() { return state_; }
    /// In the last tick.
    [[nodiscard]] Arrival arrival() const { return arrival_; }
    /// Over all levels, as are the next two.
    [[nodiscard]] int collected_count() const;
    [[nodiscard]] int deaths() const { return deaths_; }
    /// Including those that `play` spent on waiting for a dead player.
    [[nodiscard]] std::int64_t ticks() const { return ticks_; }
    /// The level that a death leads back to.
    [[nodiscard]] const World& respawn_world() const { return respawn_world_; }
    /// Where to draw the player at `Clock::fraction()`. It does not glide through a door or back to a checkpoint.
    [[nodiscard]] Box player_box(double fraction) const;

private:
    friend detail::JourneyFields;

    void take_step(Input input, const LevelSource& levels, std::vector<Event>* events);

    World world_;
    World respawn_world_;
    Area::Corner respawn_origin_; ///< The top left of that level, in this one's pixels.
    State state_;
    Box previous_box_;
    Arrival arrival_ = Arrival::none;
    int deaths_ = 0;
    int ticks_dead_ = 0;
    std::int64_t ticks_ = 0;
};

/// An exported level, and those that its doors and joins lead to.
struct ExportedGame {
    World first;
    LevelSource levels; ///< Loads each level when it is first asked for, and throws InputError if it cannot.
};

/// The other levels' files are looked for beside `first_level`. Throws InputError.
[[nodiscard]] ExportedGame load_game(const std::filesystem::path& first_level);

} // namespace ledge
