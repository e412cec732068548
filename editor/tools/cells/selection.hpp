// What can be done with the selected cells or entities: copying, deleting, moving, flipping and pasting.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

/// The active layer's share of `cells`, with the collision layer that it follows; or with `all_layers`, every layer's.
LevelPart part_at(const Workspace& workspace, const CellSet& cells);

/// With `all_layers`, what to tell the user if something in `cells` collides but is on a layer that is not taken in.
std::string left_behind_notice(const Workspace& workspace, const CellSet& cells);

/// The selected entities if there are any, and otherwise the selected cells. Empty of layers if nothing is there.
Excerpt copy_selection(const Workspace& workspace);
Feedback delete_selection(Workspace& workspace);

/// Picks the selected cells up. While they are only moved and turned, what lies under them is not lost.
Floating lift_selection(const Workspace& workspace);
/// The edit that sets them down.
void lay_floating(const Workspace& workspace, const Floating& floating, Project& project);
/// Call it once that edit is committed.
void keep_floating(Workspace& workspace, Floating floating);
/// The edit that moves `part`, which is the selection, as far as it shows in those cells. It costs only them.
void show_moved(const Workspace& workspace, const LevelPart& part, CellPoint by, CellRect shown, Project& project);

/// Flips or turns the selected cells about their middle.
Feedback orient_selection(Workspace& workspace, Orientation orientation);
void turn_brush(Workspace& workspace, Orientation orientation);

/// Loads the brush with an excerpt. One that holds only entities is placed at `point` at once, and selected.
Feedback paste(Workspace& workspace, const Excerpt& excerpt, WorldPoint point);

/// Loads the brush. An excerpt of one layer paints on whichever is active.
void hold_excerpt(Workspace& workspace, const Excerpt& excerpt);
void hold_stamp(Workspace& workspace, const NamedStamp& stamp);
Excerpt held_excerpt(const Workspace& workspace);

} // namespace ledge::editor
