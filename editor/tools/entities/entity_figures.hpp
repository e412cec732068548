// Drawing new figures: boxes by a drag, points and tiles by a click, and polygons a corner at a time.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

/// Makes the placing tool draw that kind of figure.
void choose_figure(Workspace& workspace, FigureKind kind);

/// The kind that a click would draw now, or none.
FigureKind chosen_figure(const Workspace& workspace);

/// Does to `project` what a drag from `start` to the pointer would do. A new entity gets that id.
void draw_chosen_figure(const Workspace& workspace, WorldPoint start, const Pointer& pointer, Id id, Project& project);

/// The selected line, while polygons are being drawn: a click adds a corner to it, or on its first, closes it.
const Entity* open_polygon(const Workspace& workspace);

} // namespace ledge::editor
