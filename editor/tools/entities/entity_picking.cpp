// Setting a point or a reference of the selected entities with a click on the canvas.
#include "edit/entity_types.hpp"
#include "model/entities/entity_fields.hpp"
#include "tools/entities/entity_edits.hpp"
#include "tools/entities/entity_gestures.hpp"

namespace ledge::editor {

void begin_pick(Workspace& workspace, Id field) {
    workspace.choose_tool(ToolKind::select);
    workspace.entity_choices.pick = FieldPick{field, workspace.selection.entities};
}

const FieldDefinition* picked_field(const Workspace& workspace) {
    const std::optional<FieldPick>& pick = workspace.entity_choices.pick;
    if (!pick || pick->entities.empty() || pick->entities != workspace.selection.entities) {
        return nullptr;
    }
    const Entity* first = workspace.find_entity(pick->entities.front());
    const FieldDefinition* field =
        first != nullptr ? find_field(workspace.project().type_of(*first), pick->field) : nullptr;
    const bool can_be_picked =
        field != nullptr && (field->standard.type == ValueType::point || field->standard.type == ValueType::entity);
    return can_be_picked ? field : nullptr;
}

bool apply_pick(const Workspace& workspace, const Pointer& pointer, Project& project) {
    const FieldDefinition field = *picked_field(workspace);
    const GridGeometry grid = pointer.alt ? GridGeometry{{1, 1}} : workspace.level()->geometry();
    Value value = grid.middle_of(grid.cell_at(pointer.position));
    if (field.standard.type == ValueType::entity) {
        const Entity* target = entity_at(workspace.project(), *workspace.level(), pointer.position, pointer.reach);
        if (target == nullptr) {
            return false;
        }
        value = target->id;
    }
    for (const Id id : workspace.selection.entities) {
        Entity& entity = project.edit_entity(workspace.level_id(), id);
        const EntityType& type = project.type_of(entity);
        if (find_field(type, field.id) != nullptr) {
            std::vector<Value> values = field_value(entity, type, field).values;
            values.resize(field.standard.is_list ? values.size() : 0);
            values.push_back(value);
            set_override(entity.overrides, field, std::move(values));
        }
    }
    return true;
}

} // namespace ledge::editor
