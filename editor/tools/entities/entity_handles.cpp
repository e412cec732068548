// The handles on a selected entity, and what dragging each does.
#include "edit/entity_types.hpp"
#include "model/entities/entity_fields.hpp"
#include "model/entities/entity_outline.hpp"
#include "model/logic/variable_uses.hpp"
#include "tools/entities/entity_edits.hpp"
#include "tools/entities/entity_gestures.hpp"

#include <numbers>

namespace ledge::editor {
namespace {

using HandleKind = EntityHandle::Kind;

/// In reaches. Handles on anything shorter would leave no room to take hold of the entity itself.
constexpr double shortest_resizable_side = 3;
constexpr double shortest_side_with_handle = 8;
constexpr double turn_handle_distance = 5;
constexpr double link_handle_distance = 4;

WorldPoint place_on_box(WorldRect box, double angle, WorldPoint side) {
    return box.center() + turned_by({side.x * box.width / 2, side.y * box.height / 2}, angle);
}

void add_box_handles(std::vector<EntityHandle>& handles, const Figure& figure, WorldRect box, double reach) {
    const double angle = figure.turns() ? figure.angle : 0;
    if (std::max(box.width, box.height) < shortest_resizable_side * reach) {
        return;
    }
    for (const Point side : {Point{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
        const bool is_corner = side.x != 0 && side.y != 0;
        if (is_corner || (side.x == 0 ? box.width : box.height) >= shortest_side_with_handle * reach) {
            handles.push_back({HandleKind::resize, place_on_box(box, angle, to_world(side)), side});
        }
    }
    if (figure.turns()) {
        handles.push_back({HandleKind::turn, place_on_box(box.grown(turn_handle_distance * reach), angle, {0, -1})});
    }
}

void add_corner_handles(std::vector<EntityHandle>& handles, const std::vector<WorldPoint>& corners, bool closed,
                        double reach) {
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const WorldPoint from = corners[index];
        const WorldPoint along = corners[(index + 1) % corners.size()] - from;
        handles.push_back({HandleKind::corner, from, {}, index});
        if ((closed || index + 1 < corners.size()) &&
            std::hypot(along.x, along.y) >= shortest_side_with_handle * reach) {
            handles.push_back({HandleKind::new_corner, from + WorldPoint{along.x / 2, along.y / 2}, {}, index + 1});
        }
    }
}

void add_point_handles(std::vector<EntityHandle>& handles, const Entity& entity, const EntityType& type) {
    for (const FieldDefinition& field : type.fields) {
        if (field.standard.type != ValueType::point) {
            continue;
        }
        const std::vector<Value> values = field_value(entity, type, field).values;
        for (std::size_t index = 0; index < values.size(); ++index) {
            const auto* point = std::get_if<Point>(&values[index]);
            if (point != nullptr && *point != bounds_of(entity, type).center()) {
                handles.push_back({HandleKind::point, to_world(*point), {}, index, field.id});
            }
        }
    }
}

/// At a corner, since most paths leave by a side.
void add_link_handle(std::vector<EntityHandle>& handles, const Entity& entity, const EntityType& type, double reach) {
    const auto names_variable = [](const VariableUse& use) { return use.kind != UseKind::ability; };
    if (std::ranges::any_of(variable_uses(logic_of(entity, type)), names_variable)) {
        const WorldRect around = to_world(covered_area(entity, type)).grown(link_handle_distance * reach);
        handles.push_back({HandleKind::link, place_on_box(around, 0, {1, 1})});
    }
}

int resized_side(int length, int growth, int step) {
    return length + growth >= 1 ? length + growth : (length - 1) % step + 1;
}

void resize_by_handle(Entity& entity, const EntityType& type, const EntityHandle& handle, const Pointer& pointer,
                      Size step) {
    const Rect box = bounds_of(entity, type);
    const double angle = entity.figure.turns() ? entity.figure.angle : 0;
    const Point travel = grid_corner(turned_by(pointer.position - handle.place, -angle), step);
    Size size{resized_side(box.width, travel.x * handle.side.x, step.width),
              resized_side(box.height, travel.y * handle.side.y, step.height)};
    if (pointer.shift && !box.empty()) {
        const double scale = std::max(handle.side.x != 0 ? static_cast<double>(size.width) / box.width : 0,
                                      handle.side.y != 0 ? static_cast<double>(size.height) / box.height : 0);
        size = {std::max(1, static_cast<int>(std::lround(box.width * scale))),
                std::max(1, static_cast<int>(std::lround(box.height * scale)))};
    }
    // The opposite handle stays where it is.
    const WorldPoint opposite = to_world(Point{} - handle.side);
    const WorldRect resized = to_world(Rect{0, 0, size.width, size.height});
    entity.position =
        grid_corner(place_on_box(to_world(box), angle, opposite) - place_on_box(resized, angle, opposite), {1, 1});
    set_entity_size(entity, type, size);
}

void turn_by_handle(Entity& entity, const EntityType& type, const Pointer& pointer) {
    constexpr double degrees_per_radian = 180 / std::numbers::pi;
    constexpr double degrees_per_step = 15;
    const WorldPoint offset = pointer.position - to_world(bounds_of(entity, type)).center();
    const double step = pointer.alt ? 1 : degrees_per_step;
    entity.figure.angle = std::round(std::atan2(offset.x, -offset.y) * degrees_per_radian / step) * step;
}

} // namespace

Point grid_corner(WorldPoint point, Size step) {
    return {static_cast<int>(std::lround(point.x / step.width)) * step.width,
            static_cast<int>(std::lround(point.y / step.height)) * step.height};
}

Point grid_middle(WorldPoint point, Size step) {
    const GridGeometry grid{step};
    return grid.middle_of(grid.cell_at(point));
}

Size snap_step(const Workspace& workspace, const Pointer& pointer) {
    const Size tile = workspace.level()->tile_size;
    return pointer.alt                               ? Size{1, 1}
           : workspace.level()->grid.is_orthogonal() ? tile
                                                     : Size{ceil_divide(tile.width, 2), ceil_divide(tile.height, 2)};
}

Point snapped_travel(const Workspace& workspace, const Pointer& pointer, WorldPoint travel) {
    const GridGeometry grid = workspace.level()->geometry();
    return pointer.alt || grid.is_orthogonal() ? grid_corner(travel, snap_step(workspace, pointer))
                                               : grid.distance(grid.whole_cells(pixel_at(travel)));
}

std::vector<EntityHandle> selection_handles(const Workspace& workspace, double reach) {
    const Entity* entity = workspace.sole_entity();
    if (entity == nullptr || picked_field(workspace) != nullptr || !workspace.level()->layer_of(entity->id)->visible) {
        return {};
    }
    // While things are placed side by side, a click beside the last one must place the next.
    const FigureKind kind = entity->figure.kind;
    const bool just_drawn = workspace.tool() == ToolKind::place && (entity->figure.turns() || kind == FigureKind::note);
    if (workspace.tool() != ToolKind::select && (!just_drawn || workspace.entity_choices.figure != kind)) {
        return {};
    }
    const EntityType& type = workspace.project().type_of(*entity);
    std::vector<EntityHandle> handles;
    add_point_handles(handles, *entity, type);
    add_link_handle(handles, *entity, type, reach);
    if (entity->figure.has_corners() && !entity->figure.corners.empty()) {
        add_corner_handles(handles, outline_of(*entity, type), kind == FigureKind::polygon, reach);
    } else if (type.role != Role::player_start && kind != FigureKind::point) {
        add_box_handles(handles, entity->figure, to_world(bounds_of(*entity, type)), reach);
    }
    return handles;
}

std::optional<EntityHandle> entity_handle_under(const Workspace& workspace, const Pointer& pointer) {
    for (const EntityHandle& handle : selection_handles(workspace, pointer.reach)) {
        if (WorldRect{handle.place.x, handle.place.y}.grown(pointer.reach).contains(pointer.position)) {
            return handle;
        }
    }
    return std::nullopt;
}

void drag_handle(Entity& entity, const EntityType& type, const EntityHandle& handle, const Pointer& pointer,
                 Size step) {
    std::vector<Point> corners = corners_of(entity);
    switch (handle.kind) {
    case HandleKind::resize:
        resize_by_handle(entity, type, handle, pointer, step);
        break;
    case HandleKind::turn:
        turn_by_handle(entity, type, pointer);
        break;
    case HandleKind::new_corner:
        corners.emplace(corners.begin() + static_cast<std::ptrdiff_t>(handle.index));
        [[fallthrough]];
    case HandleKind::corner:
        corners[handle.index] = grid_corner(pointer.position, step);
        set_corners(entity, corners);
        break;
    case HandleKind::link:
        break;
    case HandleKind::point:
        const FieldDefinition& field = *find_field(type, handle.field);
        std::vector<Value> points = field_value(entity, type, field).values;
        points[handle.index] = grid_middle(pointer.position, step);
        set_override(entity.overrides, field, std::move(points));
        break;
    }
}

} // namespace ledge::editor
