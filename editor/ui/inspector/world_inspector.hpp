// What the World view says about the selected level: its name, its place and its doors.
#pragma once

#include "ui/actions.hpp"
#include "ui/navigator.hpp"

namespace ledge::editor {

/// Fills the current panel.
void draw_world_inspector(Workspace& workspace, const Navigator& navigator, Actions& actions);

} // namespace ledge::editor
