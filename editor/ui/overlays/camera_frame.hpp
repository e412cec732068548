// Outlines what the game's camera shows, over the canvas.
#pragma once

#include "ui/session.hpp"

namespace ledge::editor {

/// While editing, it is what a player at the pointer would see, or else one at the start.
void draw_camera_frame(Session& session);

} // namespace ledge::editor
