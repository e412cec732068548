// A run as a start and a list of inputs, its text form, and a state as one line of JSON.
#pragma once

#include <ledge/simulation.hpp>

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

    /// Records one more tick.
    void append(Input input);
    [[nodiscard]] std::int64_t ticks() const;

    bool operator==(const Replay&) const = default;
};

/// Reads lines of `TICKS [BUTTON...]`. Throws InputError, which names `source` and the line.
[[nodiscard]] Replay parse_replay(std::string_view text, std::string_view source);
[[nodiscard]] std::string format_replay(const Replay& replay);

/// A `start` at this place gives exactly the state's position back.
[[nodiscard]] TilePlace player_place(const World& world, const State& state);

/// Plays to the end of the inputs, the goal or the first death, at the replay's tick rate if it has one.
State play_replay(const World& world, const Replay& replay, const std::function<void(const State&)>& after_tick = {});

/// `{"tick": 62, "x": 7.25, ...}`, with no line end.
[[nodiscard]] std::string format_state(const World& world, const State& state);

} // namespace ledge
