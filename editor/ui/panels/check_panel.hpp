// What the solver found in the open level: the verdict in the toolbar, and the details under the canvas.
#pragma once

#include "session/background_check.hpp"
#include "ui/actions.hpp"
#include "ui/navigator.hpp"

namespace ledge::editor {

/// Opens the details. A verdict about the level as it was before an edit is grey.
void verdict_button(const LevelVerdict& verdict, bool dragging, Actions& actions, ScreenPoint size);

/// Fills what is left of the current panel.
void draw_check_details(Workspace& workspace, const Navigator& navigator, Actions& actions,
                        const LevelVerdict& verdict);

} // namespace ledge::editor
