// Terrain marks as they are drawn over a sheet.
#pragma once

#include "tools/tool.hpp"
#include "ui/kit/drawing.hpp"

namespace ledge::editor {

/// The marks of the set that is being edited, and those of the template under the pointer.
void draw_terrain_marks(const View& view, const Workspace& workspace, const std::optional<Pointer>& pointer);

} // namespace ledge::editor
