// The tool that lays out the path of the selected entity.
#include "edit/path_edits.hpp"
#include "model/entities/entity_outline.hpp"
#include "tools/entities/entity_edits.hpp"
#include "tools/entities/entity_gestures.hpp"

namespace ledge::editor {
namespace {

/// Waypoints are whole tiles from the entity, or with Alt, whole pixels.
Point snapped_waypoint(const Workspace& workspace, const Entity& entity, const Pointer& pointer) {
    const WorldPoint travel =
        pointer.position - path_handle(entity, workspace.project().type_of(entity), entity.position);
    return entity.position + snapped_travel(workspace, pointer, travel);
}

/// What a press would take hold of: a waypoint, a new one on a segment, or neither.
struct PathHit {
    std::optional<std::size_t> index;
    bool inserts = false;
};

PathHit hit_path(const Workspace& workspace, const Entity& entity, const Pointer& pointer) {
    constexpr double handle_reach = 2;
    std::vector<WorldPoint> handles;
    for (const Point point : path_points(entity)) {
        handles.push_back(path_handle(entity, workspace.project().type_of(entity), point));
    }
    for (std::size_t index = handles.size(); index-- > 0;) {
        if (distance_to_segment(pointer.position, handles[index], handles[index]) <= pointer.reach * handle_reach) {
            return {index};
        }
    }
    const std::size_t segments = handles.size() - (entity.path.mode == PathMode::loop ? 0 : 1);
    const WorldPoint corner = pointer.position - (handles.front() - to_world(path_points(entity).front()));
    const auto is_near = [&](WorldPoint from, WorldPoint to) {
        return distance_to_segment(corner, from, to) <= pointer.reach;
    };
    for (std::size_t index = 1; index <= segments; ++index) {
        if (const std::vector<WorldPoint> line = segment_points(entity, index - 1);
            std::ranges::adjacent_find(line, is_near) != line.end()) {
            return {index, true};
        }
    }
    return {};
}

class PathTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override {
        const Entity* entity = workspace.sole_entity();
        if (entity == nullptr) {
            if (const Entity* under =
                    entity_at(workspace.project(), *workspace.level(), pointer.position, pointer.reach)) {
                workspace.select_entity(under->id);
                return {};
            }
            return {.notice = "Click the NPC or platform whose path you want to lay out."};
        }
        if (const auto reason = workspace.why_not_editable()) {
            return {.notice = *reason};
        }
        const PathHit hit = hit_path(workspace, *entity, pointer);
        grabbed_ = *entity;
        dragged_ = hit.index;
        if (hit.inserts) {
            insert_waypoint(grabbed_, *hit.index, snapped_waypoint(workspace, grabbed_, pointer));
        }
        workspace.document.begin("Edit path");
        workspace.selection.waypoint = dragged_;
        if (!hit.index || hit.inserts) {
            drag(workspace, pointer);
        }
        return {.drags = true};
    }

    void drag(Workspace& workspace, const Pointer& pointer) override {
        Entity edited = grabbed_;
        const Point point = snapped_waypoint(workspace, grabbed_, pointer);
        if (dragged_) {
            move_waypoint(edited, *dragged_, point, !workspace.tool_options.free_angles, workspace.level()->geometry());
        } else {
            append_waypoint(edited, point, !workspace.tool_options.free_angles, workspace.level()->geometry());
            workspace.selection.waypoint = path_points(edited).size() - 1;
        }
        workspace.document.update(
            [&](Project& project) { project.edit_entity(workspace.level_id(), edited.id) = edited; });
    }

    void preview(const Workspace& workspace, const Pointer& pointer, Project& project) const override {
        const Entity* entity = workspace.sole_entity();
        if (entity != nullptr && !hit_path(workspace, *entity, pointer).index) {
            append_waypoint(project.edit_entity(workspace.level_id(), entity->id),
                            snapped_waypoint(workspace, *entity, pointer), !workspace.tool_options.free_angles,
                            workspace.level()->geometry());
        }
    }

    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override {
        if (const Entity* entity = workspace.sole_entity()) {
            const Rect bounds = bounds_of(*entity, workspace.project().type_of(*entity));
            marks.frames.push_back(
                {to_world(bounds.moved(snapped_waypoint(workspace, *entity, pointer) - entity->position))});
        }
    }

    [[nodiscard]] std::string hint(const Workspace& workspace) const override {
        if (workspace.sole_entity() == nullptr) {
            return "Click an NPC or a platform to lay out its path";
        }
        return "Click: add a waypoint  ·  Drag: move one  ·  Delete: remove it  ·  Alt: off the grid  ·  Esc: done";
    }

private:
    Entity grabbed_; ///< The entity as it was at the press, with any waypoint that the press inserted.
    std::optional<std::size_t> dragged_; ///< None while a new last waypoint is being placed.
};

} // namespace

WorldPoint path_handle(const Entity& entity, const EntityType& type, Point point) {
    return to_world(bounds_of(entity, type).moved(point - entity.position)).center();
}

std::unique_ptr<Tool> make_path_tool() {
    return std::make_unique<PathTool>();
}

} // namespace ledge::editor
