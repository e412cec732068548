// How far the player can jump from a place, found by playing the jumps.
#pragma once

#include "play/run.hpp"

namespace ledge::editor {

/// The last two begin as running jumps. A dash comes after any air jumps.
enum class JumpKind : std::uint8_t { standing, running, air_jumps, dash };

struct JumpArc {
    JumpKind kind = JumpKind::standing;
    std::vector<WorldPoint> feet; ///< Tick by tick in the first level's pixels, until the player lands or dies.
    double height = 0;            ///< Tiles that it rises.
    double length = 0;            ///< Tiles that it has gone across when it comes back down to where it began, or ends.
};

/// Each kind of jump that the player has, to each side and with the button held, from the floor of the cell at `point`.
/// Air jumps and the dash come at the top of the arc. There are none in top-down movement.
std::vector<JumpArc> jump_arcs(const Worlds& worlds, Id level, WorldPoint point, const Holdings& holdings);

} // namespace ledge::editor
