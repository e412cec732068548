// What the World view says about the selected level: its name, its place and its doors.
#pragma once

#include "ui/actions.hpp"
#include "ui/editor.hpp"

namespace ledge::editor {

/// Fills the current panel.
void draw_world_inspector(Editor& editor, Actions& actions);

} // namespace ledge::editor
