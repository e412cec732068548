// What the commands on tile types share with the dialogs that ask before them.
#pragma once

#include "edit/tile_usage.hpp"
#include "tools/workspace.hpp"

namespace ledge::editor {

IdSet selected_tile_set(const Workspace& workspace);
IdSet tile_set_of(const Tileset& tileset);

} // namespace ledge::editor
