// Puts the brush's ink on the cells of a gesture: within the selection, mirrored, on one layer or several.
#pragma once

#include "tools/workspace.hpp"

namespace ledge::editor {

struct Brushwork {
    CellSet cells;
    CellPoint origin; ///< Of one copy of the stamp, in straight coordinates.
    bool erases = false;
    bool with_entities = false; ///< A stamp's entities go down once in a stroke.
    std::uint64_t seed = 0;
    std::vector<Id> cut_entities; ///< See paste_entities().
};

/// `shift` is how far the level's cells have moved since the gesture was made.
void apply_brushwork(const Workspace& workspace, const Brushwork& work, Project& project, CellPoint shift = {});

/// The same, after growing the level to hold all of the cells. Returns how far its contents moved, in pixels.
Point grow_and_apply(const Workspace& workspace, const Brushwork& work, Project& project);

/// The level's bounds with those cells of the active layer added, in the level's tiles.
CellRect grown_bounds(const Workspace& workspace, const CellSet& cells);

/// Mirrored painting is symmetrical within this: the selection's bounds, or else the layer's.
CellRect mirror_frame(const Workspace& workspace);

} // namespace ledge::editor
