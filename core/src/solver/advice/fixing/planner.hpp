// Guesses the way to a target that needs the fewest changed cells. A hop rises, crosses and falls in straight lines.
#pragma once

#include "solver/advice/fixing/site.hpp"

#include <ledge/fixes.hpp>

namespace ledge::detail {

struct Hop {
    GridPlace from;
    GridPlace to;
    std::vector<GridPlace> cleared; ///< In order.
    bool needs_ground = false;      ///< Under `to`.

    [[nodiscard]] bool needs_change() const { return needs_ground || !cleared.empty(); }
};

struct PlanOptions {
    /// Where a search that found no route has been. It tried every hop from there, so each needs a change to be new.
    const ReachMap* searched = nullptr;
    /// It changes other cells, and ones further off, if it can.
    std::span<const CellChange> tried;
    /// It would rather change one more cell than count on a jump that is nearly the longest there is.
    bool is_wary = false;
    /// For naming an obstacle: it goes through things only if it cannot get past them, but then through any.
    bool goes_round = false;
};

/// The hops from the first that needs a change on. Nothing if no way was found.
[[nodiscard]] std::optional<std::vector<Hop>> plan_hops(Site& site, const PlanOptions& options,
                                                        CancelCheck& cancel_check);

} // namespace ledge::detail
