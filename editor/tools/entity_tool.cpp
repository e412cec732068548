#include "tools/entity_tool.hpp"

#include "tools/entity_edits.hpp"

namespace ledge::editor {
namespace {

int snapped_distance(double distance, int step) {
    return static_cast<int>(std::lround(distance / step)) * step;
}

const Entity* entity_under(const Workspace& workspace, const Pointer& pointer) {
    return entity_at(workspace.project(), *workspace.level(), pointer.position);
}

/// With Ctrl, the placing tool puts a new entity over one that is there, and does not take hold of it.
bool would_place(const Workspace& workspace, const Pointer& pointer) {
    return workspace.tool() == ToolKind::place && workspace.entity_type() &&
           (pointer.control || entity_under(workspace, pointer) == nullptr);
}

} // namespace

void EntityTool::place(const Workspace& workspace, const Pointer& pointer, Project& project) const {
    const Level& level = project.level(workspace.level_id());
    if (!to_world(level.bounds()).contains(pointer.position)) {
        return;
    }
    const EntityType& type = project.entity_types.at(workspace.entity_type());
    const bool from_above = with_overrides(project.movement, level.movement).mode == MovementMode::top_down;
    add_entity(project, workspace.level_id(), workspace.layer_id(),
               {.id = next_id_,
                .type = type.id,
                .position = entity_place(level, type.size, pointer.position, pointer.alt),
                .facing = from_above ? Facing::south : Facing::east});
}

bool EntityTool::grab(Workspace& workspace, const Pointer& pointer, Id entity) {
    std::vector<Id>& selected = workspace.selected_entities;
    const bool was_selected = std::find(selected.begin(), selected.end(), entity) != selected.end();
    if (pointer.shift && was_selected) {
        std::erase(selected, entity);
        return false;
    }
    if (pointer.shift) {
        selected.push_back(entity);
    } else if (!was_selected) {
        workspace.select_entity(entity);
    }
    drag_ = Drag::moving;
    workspace.document.begin("Move");
    return true;
}

bool EntityTool::press(Workspace& workspace, const Pointer& pointer) {
    start_ = pointer.position;
    if (would_place(workspace, pointer)) {
        if (!workspace.check_layer_is_editable()) {
            return false;
        }
        drag_ = Drag::placing;
        workspace.document.begin("Place " + workspace.project().entity_types.at(workspace.entity_type()).name);
    } else if (const Entity* entity = entity_under(workspace, pointer)) {
        return grab(workspace, pointer, entity->id);
    } else {
        drag_ = Drag::framing;
        kept_selection_ = pointer.shift ? workspace.selected_entities : std::vector<Id>();
    }
    drag(workspace, pointer);
    return true;
}

void EntityTool::drag(Workspace& workspace, const Pointer& pointer) {
    if (drag_ == Drag::placing) {
        workspace.document.update([&](Project& project) { place(workspace, pointer, project); });
    } else if (drag_ == Drag::moving) {
        const Size step = pointer.alt ? Size{1, 1} : workspace.level()->tile_size;
        const WorldPoint travel = pointer.position - start_;
        const Point by{snapped_distance(travel.x, step.width), snapped_distance(travel.y, step.height)};
        workspace.document.update(
            [&](Project& project) { move_entities(project, workspace.level_id(), workspace.selected_entities, by); });
    } else {
        std::vector<Id> framed = entities_in(workspace.project(), *workspace.level(),
                                             spanning(pixel_at(start_), pixel_at(pointer.position)));
        framed.insert(framed.end(), kept_selection_.begin(), kept_selection_.end());
        std::sort(framed.begin(), framed.end());
        framed.erase(std::unique(framed.begin(), framed.end()), framed.end());
        workspace.selected_entities = std::move(framed);
    }
}

void EntityTool::release(Workspace& workspace, const Pointer& /*pointer*/) {
    workspace.document.commit();
    if (drag_ == Drag::placing) {
        workspace.select_entity(std::exchange(next_id_, random_id()));
    }
    drag_ = Drag::none;
}

void EntityTool::preview(const Workspace& workspace, const Pointer& pointer, Project& project) const {
    const Layer* layer = workspace.layer();
    const bool editable = layer != nullptr && layer->kind == LayerKind::entities && !layer->locked;
    if (editable && would_place(workspace, pointer)) {
        place(workspace, pointer, project);
    }
}

void EntityTool::mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const {
    if (drag_ == Drag::framing) {
        marks.frames.push_back(
            {to_world(spanning(pixel_at(start_), pixel_at(pointer.position))), MarkStyle::selection});
    } else if (const Entity* entity = drag_ == Drag::none ? entity_under(workspace, pointer) : nullptr) {
        const EntityType& type = workspace.project().type_of(*entity);
        marks.frames.push_back(
            {to_world(bounds_of(*entity, type)), MarkStyle::cursor, entity->name.empty() ? type.name : entity->name});
    }
}

std::string EntityTool::hint(const Workspace& workspace) const {
    if (workspace.tool() == ToolKind::place) {
        return "Click: place  ·  Drag an entity: move  ·  Alt: off the grid  ·  Ctrl: place over another";
    }
    return "Click or drag a frame: select  ·  Shift: add  ·  Drag: move  ·  Alt: off the grid";
}

} // namespace ledge::editor
