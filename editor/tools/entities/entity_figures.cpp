// Drawing new figures: boxes by a drag, points and tiles by a click, and polygons a corner at a time.
#include "tools/entities/entity_edits.hpp"
#include "tools/entities/entity_gestures.hpp"

namespace ledge::editor {
namespace {

/// The cells of the grid that a drag covers. A click gives `clicked`, from the cell's top left.
Rect dragged_box(WorldPoint start, const Pointer& pointer, Size step, Size clicked) {
    const GridGeometry grid{step};
    const Rect first = grid.cell_box(grid.cell_at(start));
    const Rect last = grid.cell_box(grid.cell_at(pointer.position));
    return first == last ? Rect{first.x, first.y, clicked.width, clicked.height} : first.joined(last);
}

void extend_polygon(Entity& entity, const Pointer& pointer, Size step) {
    constexpr std::size_t fewest_corners = 3;
    std::vector<Point> corners = corners_of(entity);
    const Point corner = grid_corner(pointer.position, step);
    const WorldPoint from_first = pointer.position - to_world(corners.front());
    const bool on_first = corner == corners.front() || std::hypot(from_first.x, from_first.y) <= pointer.reach;
    if (on_first && corners.size() >= fewest_corners) {
        entity.figure.kind = FigureKind::polygon;
    } else if (!on_first && corner != corners.back()) {
        corners.push_back(corner);
        set_corners(entity, corners);
    }
}

std::optional<Entity> new_figure(const Workspace& workspace, WorldPoint start, const Pointer& pointer) {
    constexpr Size note_tiles{6, 2};
    const EntityChoices& choices = workspace.entity_choices;
    const Size step = snap_step(workspace, pointer);
    Size clicked = workspace.level()->tile_size;
    Entity entity{.figure = {choices.figure}};
    if (entity.figure.has_corners()) {
        const Point corner = grid_corner(pointer.position, step);
        if (!choices.first_corner || corner == *choices.first_corner) {
            return std::nullopt;
        }
        entity.figure.kind = FigureKind::line;
        set_corners(entity, {*choices.first_corner, corner});
        return entity;
    }
    if (choices.figure == FigureKind::point) {
        entity.position = grid_middle(pointer.position, step);
        entity.size = Size{1, 1};
        return entity;
    }
    if (choices.figure == FigureKind::note) {
        entity.figure.text = "Note";
        clicked = {clicked.width * note_tiles.width, clicked.height * note_tiles.height};
    } else if (choices.figure == FigureKind::tile) {
        const FoundTile tile = workspace.project().find_tile(choices.tile);
        if (!tile) {
            return std::nullopt;
        }
        entity.figure.tile = Cell(choices.tile);
        clicked = {tile.type->region.rect.width, tile.type->region.rect.height};
    }
    const Rect box = dragged_box(start, pointer, step, clicked);
    entity.position = box.origin();
    entity.size = box.size();
    return entity;
}

} // namespace

void choose_figure(Workspace& workspace, FigureKind kind) {
    const std::vector<Id> painted = workspace.brush().tiles();
    if (kind == FigureKind::tile && !workspace.project().find_tile(workspace.entity_choices.tile) && !painted.empty()) {
        workspace.entity_choices.tile = painted.front();
    }
    workspace.choose_entity_type(workspace.entity_type());
    workspace.entity_choices.figure = kind;
}

FigureKind chosen_figure(const Workspace& workspace) {
    return workspace.tool() == ToolKind::place ? workspace.entity_choices.figure : FigureKind::none;
}

const Entity* open_polygon(const Workspace& workspace) {
    const Entity* entity = chosen_figure(workspace) == FigureKind::polygon ? workspace.sole_entity() : nullptr;
    return entity != nullptr && entity->figure.kind == FigureKind::line && !entity->figure.corners.empty() ? entity
                                                                                                           : nullptr;
}

void draw_chosen_figure(const Workspace& workspace, WorldPoint start, const Pointer& pointer, Id id, Project& project) {
    if (const Entity* line = open_polygon(workspace)) {
        extend_polygon(project.edit_entity(workspace.level_id(), line->id), pointer, snap_step(workspace, pointer));
    } else if (std::optional<Entity> entity = new_figure(workspace, start, pointer)) {
        entity->id = id;
        add_entity(project, workspace.level_id(), workspace.layer_id(), std::move(*entity));
    }
}

} // namespace ledge::editor
