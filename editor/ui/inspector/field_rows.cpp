// The rows for the fields that a type defines, and for the values that entities give them.
#include "edit/entity_types.hpp"
#include "model/entities/entity_fields.hpp"
#include "tools/entities/entity_gestures.hpp"
#include "ui/inspector/pages.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

ValueLimits limits_of(const FieldDefinition& field) {
    return {field.minimum, field.maximum, field.choices};
}

void add_choice(FieldDefinition& field) {
    std::string name;
    for (std::size_t number = field.choices.size() + 1;
         name.empty() || std::count(field.choices.begin(), field.choices.end(), name) > 0; ++number) {
        name = fmt::format("choice {}", number);
    }
    field.choices.push_back(name);
}

void draw_choice_rows(PageContext& page, Id type, FieldDefinition& field) {
    for (std::size_t index = 0; index < field.choices.size(); ++index) {
        const std::string label = fmt::format("Choice {}", index + 1);
        field_label(label);
        if (std::string name = field.choices[index];
            text_input(label, name, "", false, free_area().width - control_height() - scaled(2))) {
            edit_from_widget(page.workspace, "Rename choice",
                             [&](Project& project) { rename_choice(project, type, field.id, index, name); });
        }
        ImGui::SameLine(0, scaled(2));
        if (icon_button("Remove " + lower_case_first(label), Icon::close)) {
            field.choices.erase(field.choices.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
    if (button("Add choice", {.icon = Icon::add, .width = free_area().width})) {
        add_choice(field);
    }
}

void draw_field_kind(PageContext& page, Id type, FieldDefinition& field) {
    ValueType value_type = field.standard.type;
    bool is_list = field.standard.is_list;
    text_field("Field name", field.standard.name, ImGui::IsWindowAppearing());
    const bool retyped = enum_field("Field type", value_type_names, value_type);
    if (switch_field("List", is_list) || retyped) {
        // A default that was left blank makes an empty list, and not one with a blank in it.
        if (is_list && !field.standard.is_list && field.standard.values.front() == blank_value(field.standard.type)) {
            field.standard.values.clear();
        }
        retype(field.standard, value_type, is_list);
    }
    if (value_type == ValueType::integer || value_type == ValueType::number) {
        pair_field("Range", field.minimum, field.maximum,
                   {.help = "The least and the most. There is no range unless the second is greater."});
    } else if (value_type == ValueType::choice) {
        draw_choice_rows(page, type, field);
    }
}

/// Name, type, range, choices and removal, in a popup.
void draw_field_settings(PageContext& page, Id type, FieldDefinition& field, bool opens) {
    if (icon_button("Change " + field.standard.name, Icon::settings) || opens) {
        ImGui::OpenPopup("settings");
    }
    // It opens beside the inspector, so that the field can be seen to change.
    const float width = scaled(280);
    const float middle = ImGui::GetIO().DisplaySize.y / 2;
    ImGui::SetNextWindowPos({ImGui::GetWindowPos().x - scaled(16), ImGui::GetWindowPos().y + ImGui::GetWindowHeight()},
                            ImGuiCond_Always, {1, 1});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, middle + scaled(100)});
    if (!ImGui::BeginPopup("settings")) {
        return;
    }
    draw_field_kind(page, type, field);
    if (button("Remove field", {.icon = Icon::trash, .width = free_area().width})) {
        edit_from_widget(page.workspace, "Remove field",
                         [&](Project& project) { remove_field(project, type, field.id); });
        ImGui::CloseCurrentPopup();
    }
    if (key_pressed(Key::enter)) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void draw_default_row(PageContext& page, FieldDefinition& field) {
    if (field.standard.type == ValueType::entity) {
        field_label(field.standard.name);
        ImGui::Dummy({free_area().width - control_height() - scaled(2), control_height()});
        draw_text(last_item_area(), "Set on each entity", colors().faint);
        ImGui::SameLine(0, scaled(2));
        return;
    }
    // As an entity at the origin with no size has it, which is within the range and the choices.
    Property shown = field_value({.size = Size{}}, {}, field);
    if (values_field(page, shown.name, shown, limits_of(field))) {
        field.standard = shown;
    }
}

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
    const bool overridden = own_value(form.shown, field).has_value();
    const bool can_be_picked = value.type == ValueType::point || value.type == ValueType::entity;
    if (values_field(page, value.name, value, limits_of(field), can_be_picked ? 2 : 1)) {
        form.apply("Change " + value.name, [&](Entity& entity) {
            if (find_field(page.project.type_of(entity), field.id) != nullptr) {
                set_override(entity, field, value.values);
            }
        });
    }
    if (can_be_picked) {
        draw_pick_button(page.workspace, field);
        ImGui::SameLine(0, 0);
    }
    if (reset_button(value.name, overridden)) {
        form.apply("Reset " + value.name, [&](Entity& entity) { reset_override(entity, field.id); });
    }
}

} // namespace

bool reset_button(std::string_view label, bool overridden) {
    return icon_button(fmt::format(fmt::runtime(overridden ? "Reset {} to the type's" : "{} is the type's"), label),
                       Icon::undo, {.active = overridden, .enabled = overridden});
}

void draw_field_definitions(PageContext& page, const Form<EntityType>& form) {
    section_title("Fields");
    // A field that was just added opens its settings.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID just_added = ImGui::GetID("just added");
    const bool opens_last = storage.GetBool(just_added);
    storage.SetBool(just_added, false);
    for (const FieldDefinition& field : form.shown.fields) {
        const IdScope scope(field.id.value);
        FieldDefinition edited = field;
        draw_default_row(page, edited);
        draw_field_settings(page, form.shown.id, edited, opens_last && &field == &form.shown.fields.back());
        if (edited != field) {
            form.apply("Change field", [&](EntityType& type) { store_field(type, edited); });
        }
    }
    if (!begin_drop_down("Add field", "Add a field")) {
        return;
    }
    for (std::size_t index = 0; index < value_type_names.size(); ++index) {
        if (drop_down_row(readable(value_type_names[index]), false)) {
            form.apply("Add field",
                       [&](EntityType& type) { add_field(type, static_cast<ValueType>(index), random_id()); });
            storage.SetBool(just_added, true);
        }
    }
    ImGui::EndPopup();
}

void draw_field_values(PageContext& page, const Form<Entity>& form) {
    for (const FieldDefinition& field : page.project.type_of(form.shown).fields) {
        draw_value_row(page, form, field);
    }
}

} // namespace ledge::editor
