// Outlines what the game's camera shows, over the canvas.
#pragma once

#include "tools/workspace.hpp"
#include "ui/view_state.hpp"

namespace ledge::editor {

/// While editing, it is what a player at the pointer would see, or else one at the start.
void draw_camera_frame(const Workspace& workspace, const View& view, const PlayState& play,
                       std::optional<WorldPoint> pointer);

} // namespace ledge::editor
