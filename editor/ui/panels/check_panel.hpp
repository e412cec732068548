// What the solver found in the open level: the verdict in the toolbar, and the details under the canvas.
#pragma once

#include "ui/actions.hpp"
#include "ui/editor.hpp"

namespace ledge::editor {

/// Opens the details. A verdict about the level as it was before an edit is grey.
void verdict_button(const Editor& editor, Actions& actions, ScreenPoint size);

/// Fills what is left of the current panel.
void draw_check_details(Editor& editor, Actions& actions);

} // namespace ledge::editor
