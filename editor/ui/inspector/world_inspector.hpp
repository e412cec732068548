// What the World view says about the selected level: its name, its place and its doors.
#pragma once

#include "ui/actions.hpp"
#include "ui/session.hpp"

namespace ledge::editor {

/// Fills the current panel.
void draw_world_inspector(Session& session, Actions& actions);

} // namespace ledge::editor
