// The rows for the values that entities give their fields.
#include "edit/entity_types.hpp"
#include "model/entities/entity_fields.hpp"
#include "tools/entities/entity_gestures.hpp"
#include "ui/inspector/pages.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void draw_pick_button(Workspace& workspace, const FieldDefinition& field) {
    const FieldDefinition* picked = picked_field(workspace);
    const bool active = picked != nullptr && picked->id == field.id;
    if (!icon_button(fmt::format("Pick {} on the canvas", field.standard.name), Icon::point, {.active = active})) {
        return;
    }
    if (active) {
        workspace.entity_choices.pick.reset();
    } else {
        begin_pick(workspace, field.id);
    }
}

void draw_value_row(PageContext& page, const Form<Entity>& form, const FieldDefinition& field) {
    const IdScope scope(field.id.value);
    Property value = field_value(form.shown, page.project.type_of(form.shown), field);
    if (field.follows_path && value.type == ValueType::point) {
        field_label(value.name, "Edit the path to change these points.");
        ImGui::Dummy({free_area().width, control_height()});
        draw_text(last_item_area(), "Follows the path", colors().muted);
        return;
    }
    const bool overridden = own_value(form.shown.overrides, field).has_value();
    const bool can_be_picked = value.type == ValueType::point || value.type == ValueType::entity;
    if (values_field(page, value.name, value, field, can_be_picked ? 2 : 1)) {
        form.apply("Change " + value.name, [&](Entity& entity) {
            if (find_field(page.project.type_of(entity), field.id) != nullptr) {
                set_override(entity.overrides, field, value.values);
            }
        });
    }
    if (can_be_picked) {
        draw_pick_button(page.workspace, field);
        ImGui::SameLine(0, 0);
    }
    if (reset_button(value.name, overridden)) {
        form.apply("Reset " + value.name, [&](Entity& entity) { reset_override(entity.overrides, field.id); });
    }
}

} // namespace

bool reset_button(std::string_view label, bool overridden) {
    return icon_button(fmt::format(fmt::runtime(overridden ? "Reset {} to the type's" : "{} is the type's"), label),
                       Icon::undo, {.active = overridden, .enabled = overridden});
}

void draw_field_values(PageContext& page, const Form<Entity>& form) {
    for (const FieldDefinition& field : page.project.type_of(form.shown).fields) {
        draw_value_row(page, form, field);
    }
}

} // namespace ledge::editor
