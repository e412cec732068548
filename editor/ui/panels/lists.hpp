// The lists in the left column. Each fills the current panel.
#pragma once

#include "tools/workspace.hpp"
#include "ui/actions.hpp"

namespace ledge::editor {

void draw_level_list(Workspace& workspace, Actions& actions);
void draw_layer_list(Workspace& workspace, Actions& actions);
void draw_tileset_list(Workspace& workspace, Actions& actions);

} // namespace ledge::editor
