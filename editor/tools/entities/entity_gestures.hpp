// What the pointer does to entities: dragging their handles, drawing new figures, and picking values for fields.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

struct EntityHandle {
    enum class Kind : std::uint8_t { resize, turn, corner, new_corner, point, link };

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

/// The level's tile, half of it where cells are no rectangles, or with Alt, a pixel.
Size snap_step(const Workspace& workspace, const Pointer& pointer);

/// The nearest way from a cell of the level to another or, with Alt, the nearest whole pixels.
Point snapped_travel(const Workspace& workspace, const Pointer& pointer, WorldPoint travel);

/// Where a path is drawn for an entity whose top left is at `point`: through its middle.
WorldPoint path_handle(const Entity& entity, const EntityType& type, Point point);

/// Makes the placing tool draw that kind of figure.
void choose_figure(Workspace& workspace, FigureKind kind);

/// The kind that a click would draw now, or none.
FigureKind chosen_figure(const Workspace& workspace);

/// Does to `project` what a drag from `start` to the pointer would do. A new entity gets that id.
void draw_chosen_figure(const Workspace& workspace, WorldPoint start, const Pointer& pointer, Id id, Project& project);

/// The selected line, while polygons are being drawn: a click adds a corner to it, or on its first, closes it.
const Entity* open_polygon(const Workspace& workspace);

void begin_pick(Workspace& workspace, Id field);

/// The field that the next click sets, or null.
const FieldDefinition* picked_field(const Workspace& workspace);

/// Does to `project` what that click would do. False if a reference is wanted and no entity is there.
bool apply_pick(const Workspace& workspace, const Pointer& pointer, Project& project);

} // namespace ledge::editor
