// A run that follows doors from level to level, and remembers what was collected in each.
#pragma once

#include <ledge/simulation.hpp>

#include <functional>
#include <map>

namespace ledge {

/// Gives the level with an id, or nothing if there is none. A door to no level stays shut.
using LevelSource = std::function<std::optional<World>(std::uint64_t level)>;

/// A value: a copy plays on by itself.
class Journey {
public:
    /// From the level's start.
    explicit Journey(const World& world = {}) : Journey(world, spawn(world)) {}
    Journey(World world, State state);

    /// Advances one tick, and returns whether it led through a door. Then the `door` event is the last one appended,
    /// and the events name things in the level that was left. If `levels` throws, the tick has not happened.
    bool step(Input input, const LevelSource& levels, std::vector<Event>* events = nullptr);
    /// Plays on from the last checkpoint, or else from where the player entered this level.
    void respawn();
    /// Plays on in an edited version of the current level.
    void replace_world(World world) { world_ = std::move(world); }

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const State& state() const { return state_; }
    /// Over all levels.
    [[nodiscard]] int collected_count() const;
    /// Where to draw the player at `Clock::fraction()`. It does not glide through a door or back to a checkpoint.
    [[nodiscard]] Box player_box(double fraction) const;

private:
    void arrive(World destination, const WorldEntity& door, Input input, const Collected& collected_here);

    World world_;
    State state_;
    Box previous_box_;
    std::map<std::uint64_t, Collected> collected_elsewhere_; ///< By level. It never holds the current one.
};

/// An exported level, and those that its doors lead to.
struct ExportedGame {
    World first;
    LevelSource levels; ///< Loads each level when it is first asked for, and throws InputError if it cannot.
};

/// The other levels' files are looked for beside `first_level`. Throws InputError.
[[nodiscard]] ExportedGame load_game(const std::filesystem::path& first_level);

} // namespace ledge
