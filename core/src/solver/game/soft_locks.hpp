// Finds where a player can get to and never get on from.
#pragma once

#include "solver/game/prover.hpp"

namespace ledge::detail::search {

/// What it takes not to be stuck.
enum class WayOut : std::uint8_t {
    finish, ///< Reaching a goal.
    any,    ///< That, or dying, leaving the level or getting back to an entrance.
};

/// The prover has mapped the game. `trails` are more of its searches, whose situations are to be judged too.
/// Without `plays`, a SoftLock has only its level and cell.
[[nodiscard]] std::vector<SoftLock>
find_soft_locks(Prover& prover, WayOut way_out, const std::vector<Trail>& trails,
                const std::function<std::optional<Replay>(const Runner::Run&)>& plays);

[[nodiscard]] Landmark landmark_of(const Atlas& atlas, const Feature& feature);
[[nodiscard]] Holdings holdings_of(const Atlas& atlas, const Inventory& inventory);

} // namespace ledge::detail::search
