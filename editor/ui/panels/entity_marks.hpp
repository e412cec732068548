// What the editor draws over entities: the selection, the player start's tag, and paths.
#pragma once

#include "render/view.hpp"
#include "tools/workspace.hpp"

namespace ledge::editor {

/// `project` and `level` may be a preview of the workspace's.
void draw_entity_marks(const View& view, const Project& project, const Level& level, const Workspace& workspace);

} // namespace ledge::editor
