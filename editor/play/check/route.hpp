// Where a proof goes, in stretches that can be drawn by level and coloured by how hard they are.
#pragma once

#include "play/check/game_check.hpp"

namespace ledge::editor {

struct RouteStretch {
    Id level;
    int window_ms = widest_window_ms; ///< Of the move with which it begins.
    std::vector<WorldPoint> points;   ///< The player's middle, in that level's pixels.
};

/// Empty if the game has no proof.
std::vector<RouteStretch> route_of(const GameCheck& check, const CompiledGame& game);

} // namespace ledge::editor
