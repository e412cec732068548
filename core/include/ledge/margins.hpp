// How hard a proof is to play, and how to make it easier and more like a person's run.
#pragma once

#include <ledge/reach_map.hpp>
#include <ledge/replay.hpp>

namespace ledge {

/// No window is measured beyond this: such a move needs no timing.
inline constexpr int widest_window_ms = 500;

enum class MoveKind : std::uint8_t { jump, release, drop, dash, use, walk, turn, stop, climb };
/// Each fits "the ... at 12, 9".
inline constexpr std::array<std::string_view, 9> move_kind_names{"jump",  "short jump", "drop", "dash", "button press",
                                                                 "start", "turn",       "stop", "climb"};

/// One change of the buttons.
struct Move {
    MoveKind kind = MoveKind::jump;
    std::int64_t tick = 0;     ///< How many ticks of the run come before it.
    std::int64_t end_tick = 0; ///< Those before the next move, or all of them.
    std::uint64_t level = 0;   ///< The id of the level that it is made in.
    GridPlace cell;            ///< Of the player's middle, in that level.
    /// For how long it can be made, with the later moves adapted to it. At least one tick.
    int window_ms = widest_window_ms;

    bool operator==(const Move&) const = default;
};

/// "the jump at 12, 9"
[[nodiscard]] std::string describe(const Move& move);

struct MarginOptions {
    /// The game's levels, for a `scope game` run.
    LevelSource levels;
    /// Asked on the calling thread, after every few hundred ticks of play. True ends the work.
    std::function<bool()> cancelled;
};

struct Margins {
    /// If so, nothing else here is set.
    bool cancelled = false;
    /// The run that was measured. It reaches the goal on its last tick.
    Replay proof;
    /// In order.
    std::vector<Move> moves;
    /// The narrowest window.
    int margin_ms = widest_window_ms;
    /// The first of `moves` with that window, unless no move needs timing.
    std::optional<std::size_t> hardest;
    std::int64_t steps = 0; ///< The ticks of play that it took.

    bool operator==(const Margins&) const = default;
};

// In all of these `world` is the level that `proof` starts in, and the result is the same on every machine. They throw
// InputError if the proof does not reach the goal.

/// Measures the proof as it is.
[[nodiscard]] Margins measure_margins(const World& world, const Replay& proof, const MarginOptions& options = {});

/// Tidies the proof, looks for ways round its hardest moves, puts each move in the middle of its window, and measures
/// the result. Its `margin_ms` is that of the level or the game.
[[nodiscard]] Margins easiest_route(const World& world, const Replay& proof, const MarginOptions& options = {});

/// Only takes out the presses that the run does not need, which is far quicker. Nothing if it was cancelled.
[[nodiscard]] std::optional<Replay> tidy_proof(const World& world, const Replay& proof,
                                               const MarginOptions& options = {});

} // namespace ledge
