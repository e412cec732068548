// What the World view needs to know of its tool beyond its marks: where the open level can be resized.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

/// The open level's area in the world, if it is selected alone, is loaded and is large enough on the screen for
/// handles. `reach` is as in a Pointer.
std::optional<WorldRect> resizable_area(const Workspace& workspace, double reach);

/// The edges of that area which a drag from here would move: -1, 0 or 1 on each axis.
Point resized_side(const Workspace& workspace, const Pointer& pointer);

} // namespace ledge::editor
