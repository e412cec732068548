// A run as a start and a list of inputs, its text form, and a state as one line of JSON.
#pragma once

#include <ledge/journey.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

inline constexpr std::int64_t max_replay_ticks = 100'000'000;

/// Buttons kept down for some ticks.
struct Hold {
    std::int64_t ticks = 0;
    Input input;

    bool operator==(const Hold&) const = default;
};

/// The top left of the player's box, in tiles.
struct TilePlace {
    double x = 0;
    double y = 0;

    bool operator==(const TilePlace&) const = default;
};

struct Replay {
    std::string level; ///< Empty if none is named.
    std::optional<TilePlace> start;
    std::optional<int> tick_rate;
    std::optional<Outcome> expect;
    std::vector<Hold> holds;
    bool whole_game = false;              ///< `scope game`: it is for `play_game`, and not for `play_replay`.
    std::map<std::string, int> variables; ///< What the player holds at the start.
    MovementOverrides abilities;
    /// By level id, the `level_version` of each level that the run entered, as it was then.
    std::map<std::uint64_t, std::uint64_t> versions;

    /// Records one more tick.
    void append(Input input);
    [[nodiscard]] std::int64_t ticks() const;

    bool operator==(const Replay&) const = default;
};

/// A digest of all that can change a run in the level, which art, the camera, the wording of text and the names of
/// levels and things cannot. It is the same for a compiled level and its export, joined or not, on every machine.
[[nodiscard]] std::uint64_t level_version(const World& world);

/// Reads lines of `TICKS [BUTTON...]`. Throws InputError, which names `source` and the line.
[[nodiscard]] Replay parse_replay(std::string_view text, std::string_view source);
[[nodiscard]] std::string format_replay(const Replay& replay);

/// A `start` at this place gives exactly the state's position back.
[[nodiscard]] TilePlace player_place(const World& world, const State& state);

/// Plays to the end of the inputs, the goal or the first death, at the replay's tick rate if it has one.
State play_replay(const World& world, const Replay& replay, const std::function<void(const State&)>& after_tick = {});

/// A journey from the replay's start, with its variables and abilities.
[[nodiscard]] Journey start_journey(const World& world, const Replay& replay, const LevelSource& levels);

/// Plays to the end of the inputs or the goal, through doors, joins and deaths, at the replay's tick rate if it has
/// one.
Journey play_game(const World& world, const Replay& replay, const LevelSource& levels,
                  const std::function<void(const Journey&)>& after_tick = {});

/// `{"tick": 62, "x": 7.25, ...}`, with no line end.
[[nodiscard]] std::string format_state(const World& world, const State& state);
/// The same with `level`, `world_x`, `world_y`, `deaths` and `variables`. `tick` and `collected` are the whole game's.
[[nodiscard]] std::string format_state(const Journey& journey);

} // namespace ledge
