// Outlines what the game's camera shows, over the canvas.
#pragma once

#include "ui/editor.hpp"

namespace ledge::editor {

/// While editing, it is what a player at the pointer would see, or else one at the start.
void draw_camera_frame(Editor& editor);

} // namespace ledge::editor
