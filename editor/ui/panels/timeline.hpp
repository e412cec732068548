// The bar under the canvas while a level is played: the run so far, to be scrubbed.
#pragma once

#include "play/play_test.hpp"
#include "ui/actions.hpp"

namespace ledge::editor {

/// Fills the current panel.
void draw_timeline(PlayTest& play, Actions& actions);

} // namespace ledge::editor
