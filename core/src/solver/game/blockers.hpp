// Says why a game has no proof.
#pragma once

#include "solver/game/prover.hpp"

namespace ledge::detail::search {

/// From the prover's last search, and its survey.
[[nodiscard]] std::vector<Blocker> find_blockers(Prover& prover, const Survey& survey);

} // namespace ledge::detail::search
