// The toolbar's two drop-downs: how the brush paints, and the project's library of stamps.
#pragma once

#include "tools/workspace.hpp"
#include "ui/actions.hpp"

namespace ledge::editor {

void brush_options_button(BrushOptions& options, float side);
void stamp_library_button(Workspace& workspace, Actions& actions, float side);

} // namespace ledge::editor
