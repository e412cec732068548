// Explores again, harder and harder, where a search of the game has got stuck.
#pragma once

#include "solver/game/planner.hpp"

namespace ledge::detail::search {

/// How far `insist` goes.
struct Insistence {
    int depth = deepest;                      ///< On the way to a target that was missed.
    int blind_resolutions = resolution_count; ///< At which everything is tried.
    bool dies_last = false;                   ///< The query's `may_die` is turned on once the quick ways have failed.
    std::int64_t patience = 0;
};

/// Searches until it finishes or nothing is left to try.
[[nodiscard]] Trail insist(Planner& planner, Query query, const Insistence& insistence);

/// Explores again from the trail's richest situations in each level, with more targets there.
void look_for(Planner& planner, const Trail& trail, const std::map<std::uint64_t, std::vector<Target>>& targets,
              std::int64_t patience);

} // namespace ledge::detail::search
