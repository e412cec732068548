// A search box over every command, level, entity and tile.
#pragma once

#include "ui/dialogs/dialog.hpp"
#include "ui/finder.hpp"

namespace ledge::editor {

std::unique_ptr<Dialog> command_palette(Actions& actions, Workspace& workspace, const Navigator& navigator);

} // namespace ledge::editor
