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

/// A run as it enters a level, or ends.
struct Milestone {
    Journey journey;
    std::uint64_t level_key = 0;
};

struct Log {
    Outcome outcome = Outcome::running;
    std::int64_t ticks = 0;
    std::vector<GameStep> steps;
    std::vector<Milestone> milestones;
    std::map<std::uint64_t, Stay> stays; ///< By level, the first that is through, or else the first.
};

[[nodiscard]] Log log_of(const Atlas& atlas, const Replay& replay, CancelCheck& cancel_check);

/// Plays again only where the levels have changed since the log was made. True if the run is just as it was; the log is
/// then of this atlas.
[[nodiscard]] bool renew(Log& log, const Atlas& atlas, const Replay& replay, CancelCheck& cancel_check);

} // namespace ledge::detail::search
