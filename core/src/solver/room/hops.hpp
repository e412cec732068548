// Leads a Pursuit from ledge to ledge. The way to a high place may begin far from it, where no guide for a flyer looks.
#pragma once

#include "solver/room/pursuit.hpp"

namespace ledge::detail::search {

/// What a climb is for.
struct Quest {
    /// Leads to what is still sought.
    std::function<Flood&()> guide;
    std::function<bool()> is_over;
    /// Tries the direct way again, from the cells on which a hop has landed.
    std::function<void(const Aim&)> go_on;
    int depth = rough;
    bool only_races = false;
};

/// Tries the ledges and ladders within a leap of the ground reached, the most promising first, until several fail.
void climb(Trials& trials, Pursuit& pursuit, const Scene& scene, CellMap& map, const Quest& quest);

} // namespace ledge::detail::search
