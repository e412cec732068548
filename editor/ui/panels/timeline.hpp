// The bar under the canvas while a level is played: the run so far, to be scrubbed.
#pragma once

#include "ui/actions.hpp"
#include "ui/editor.hpp"

namespace ledge::editor {

/// Fills the current panel.
void draw_timeline(Editor& editor, Actions& actions);

} // namespace ledge::editor
