// Replays a run through a game, and notes what it picks up and which levels it passes.
#pragma once

#include "solver/room/atlas.hpp"

#include <ledge/game_solver.hpp>

namespace ledge::detail::search {

/// A run's part in one level.
struct Stay {
    std::uint64_t level = 0;
    std::int64_t entered_at = 0;
    std::int64_t left_at = 0;
    bool is_through = false; ///< It ends at a goal or, in a level with none, in another level than it came from.
    Holdings most;           ///< That was held before it.
};

struct Log {
    Outcome outcome = Outcome::running;
    std::int64_t ticks = 0;
    std::vector<GameStep> steps;
    std::map<std::uint64_t, Stay> stays; ///< By level, the first that is through, or else the first.
};

[[nodiscard]] Log log_of(const Atlas& atlas, const Replay& replay, CancelCheck& cancel_check);

} // namespace ledge::detail::search
