// How far the player can jump from a place, found by playing the jumps.
#pragma once

#include "play/run.hpp"

namespace ledge::editor {

struct JumpArc {
    bool running = false;
    std::vector<WorldPoint> feet; ///< Tick by tick, until the player lands or dies.
    double height = 0;            ///< Tiles that it rises.
    double length = 0;            ///< Tiles that it has gone across when it comes back down to where it began, or ends.
};

/// A standing and a running jump to each side, with the button held, from the floor of the cell at `point`.
/// There are none in top-down movement.
std::vector<JumpArc> jump_arcs(const World& world, WorldPoint point);

} // namespace ledge::editor
