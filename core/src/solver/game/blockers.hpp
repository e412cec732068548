// Says why a game has no proof.
#pragma once

#include "solver/game/prover.hpp"

namespace ledge::detail::search {

/// From the prover's last search, and its survey.
[[nodiscard]] std::vector<Blocker> find_blockers(Prover& prover, const Survey& survey);

/// The levels that a level's doors and joins name.
[[nodiscard]] std::vector<std::uint64_t> links_of(const World& world);

} // namespace ledge::detail::search
