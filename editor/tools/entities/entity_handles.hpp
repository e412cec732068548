// The handles on a selected entity, and what dragging each does.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

struct EntityHandle {
    enum class Kind : std::uint8_t { resize, turn, corner, new_corner, point };

    Kind kind = Kind::resize;
    WorldPoint place;
    Point side;            ///< Which edges a resize moves: -1, 0 or 1 on each axis.
    std::size_t index = 0; ///< Of a corner, or of a point in its field.
    Id field;
};

/// Those of the selected entity, if it is alone and the tool offers them. `reach` is as in a Pointer.
std::vector<EntityHandle> selection_handles(const Workspace& workspace, double reach);

std::optional<EntityHandle> entity_handle_under(const Workspace& workspace, const Pointer& pointer);

/// `entity` is as it was at the press. `step` is the grid to keep to.
void drag_handle(Entity& entity, const EntityType& type, const EntityHandle& handle, const Pointer& pointer, Size step);

/// The nearest crossing of the grid's lines.
Point grid_corner(WorldPoint point, Size step);

/// The middle of the cell that holds the point.
Point grid_middle(WorldPoint point, Size step);

/// The level's tile or, with Alt, a pixel.
Size snap_step(const Workspace& workspace, const Pointer& pointer);

} // namespace ledge::editor
