// Says where a search of a game failed to get on, in the terms that `advise` takes.
#pragma once

#include "solver/game/prover.hpp"

namespace ledge::detail::search {

/// From the prover's last search. The solution has its blockers and its levels.
[[nodiscard]] std::vector<Impasse> find_impasses(Prover& prover, const GameSolution& solution);

/// Whether the search went on from the step, and came to ground in its level.
[[nodiscard]] inline bool finds_footing(const Step& step) {
    return step.exploration != nullptr && step.exploration->footing.size() > 0;
}

} // namespace ledge::detail::search
