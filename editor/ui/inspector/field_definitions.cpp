// The rows that define fields: of an entity type, and of the project, its levels, layers and tilesets.
#include "edit/field_edits.hpp"
#include "ui/inspector/pages.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

bool holds_members(const Project& project, FieldHome home) {
    return std::holds_alternative<Id>(home) && project.structures.contains(std::get<Id>(home));
}

/// One field's definition, as it is shown.
struct ShownField {
    PageContext& page;
    FieldHome home;
    const FieldDefinition& field;

    [[nodiscard]] bool is_member() const { return holds_members(page.project, home); }

    void edit(std::string label, const Document::Edit& change) const {
        edit_from_widget(page.workspace, std::move(label), change);
    }
    void store(const FieldDefinition& edited) const {
        if (edited != field) {
            edit("Change field", [&](Project& project) { store_field(fields_at(project, home), edited); });
        }
    }
};

struct FieldType {
    ValueType type = ValueType::text;
    Id structure;

    bool operator==(const FieldType&) const = default;
};

/// Returns the type that was chosen from the open list.
std::optional<FieldType> field_type_rows(const Project& project, FieldHome home, std::optional<FieldType> current) {
    const bool of_entities = std::holds_alternative<Id>(home) && project.entity_types.contains(std::get<Id>(home));
    std::optional<FieldType> chosen;
    const auto offer = [&](std::string_view text, FieldType type) {
        chosen = drop_down_row(text, type == current) && type != current ? type : chosen;
    };
    for (std::size_t index = 0; index < value_type_names.size(); ++index) {
        const auto type = static_cast<ValueType>(index);
        if (type != ValueType::structure && (of_entities || suits_any_owner(type))) {
            offer(readable(value_type_names[index]), {type});
        }
    }
    for (const Structure& structure : project.structures) {
        const IdScope scope(structure.id.value);
        offer(structure.name, {ValueType::structure, structure.id});
    }
    offer("New structure", {ValueType::structure, random_id()});
    ImGui::EndPopup();
    return chosen;
}

void draw_structure_rows(const ShownField& shown, const Structure& structure) {
    if (std::string name = structure.name; text_field("Type name", name)) {
        shown.edit("Rename structure", [&](Project& edited) { rename_structure(edited, structure.id, name); });
    }
    draw_fields(shown.page, "Members", structure.id);
}

void draw_enum_rows(const ShownField& shown) {
    const Project& project = shown.page.project;
    const Enumeration* current = project.enums.find(shown.field.enumeration);
    field_label("Choices", "An enum is a list of choices that several fields share.");
    if (begin_drop_down("Choices", current != nullptr ? current->name : "Its own")) {
        const auto offer = [&](std::string_view text, Id enumeration, bool is_current) {
            if (drop_down_row(text, is_current) && !is_current) {
                shown.edit("Change choices",
                           [&](Project& edited) { set_enumeration(edited, shown.home, shown.field.id, enumeration); });
            }
        };
        offer("Its own", {}, current == nullptr);
        for (const Enumeration& enumeration : project.enums) {
            const IdScope scope(enumeration.id.value);
            offer(enumeration.name, enumeration.id, &enumeration == current);
        }
        offer("Share as a new enum", random_id(), false);
        ImGui::EndPopup();
    }
    if (std::string name = current != nullptr ? current->name : "";
        current != nullptr && text_field("Enum name", name)) {
        shown.edit("Rename enum", [&](Project& edited) { rename_enumeration(edited, current->id, name); });
    }
}

void draw_choice_rows(const ShownField& shown) {
    const Id field = shown.field.id;
    const std::vector<std::string>& choices = shown.page.project.choices_of(shown.field);
    draw_enum_rows(shown);
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID just_added = ImGui::GetID("just added");
    const bool names_last = storage.GetBool(just_added);
    storage.SetBool(just_added, false);
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const std::string label = fmt::format("Choice {}", index + 1);
        field_label(label);
        if (std::string name = choices[index]; text_input(label, name, "", names_last && index + 1 == choices.size(),
                                                          free_area().width - control_height() - scaled(2))) {
            shown.edit("Rename choice",
                       [&](Project& project) { rename_choice(project, shown.home, field, index, name); });
        }
        ImGui::SameLine(0, scaled(2));
        if (icon_button("Remove " + lower_case_first(label), Icon::close)) {
            shown.edit("Remove choice", [&](Project& project) { remove_choice(project, shown.home, field, index); });
        }
    }
    if (button("Add choice", {.icon = Icon::add, .width = free_area().width})) {
        shown.edit("Add choice", [&](Project& project) { add_choice(project, shown.home, field); });
        storage.SetBool(just_added, true);
    }
}

void draw_field_kind(const ShownField& shown) {
    FieldDefinition field = shown.field;
    ValueType value_type = field.standard.type;
    bool is_list = field.standard.is_list;
    text_field(shown.is_member() ? "Member name" : "Field name", field.standard.name, ImGui::IsWindowAppearing());
    field_label("Field type");
    const Structure* structure = shown.page.project.structures.find(field.structure);
    const std::string type_name =
        structure != nullptr ? structure->name : readable(value_type_names[static_cast<std::size_t>(value_type)]);
    const std::optional<FieldType> chosen =
        begin_drop_down("Field type", type_name)
            ? field_type_rows(shown.page.project, shown.home, FieldType{value_type, field.structure})
            : std::nullopt;
    if (chosen && !chosen->structure) {
        value_type = chosen->type;
        field.structure = {};
    }
    if (switch_field("List", is_list) || value_type != field.standard.type) {
        // A default that was left blank makes an empty list, and not one with a blank in it.
        if (is_list && !field.standard.is_list && field.standard.values.front() == blank_value(field.standard.type)) {
            field.standard.values.clear();
        }
        retype(field.standard, value_type, is_list);
    }
    switch_field("Can be null", field.nullable, "Null is no value at all, which is not the same as 0 or empty text.");
    if (value_type == ValueType::integer || value_type == ValueType::number) {
        pair_field("Range", field.minimum, field.maximum,
                   {.help = "The least and the most. There is no range unless the second is greater."});
    } else if (value_type == ValueType::choice) {
        draw_choice_rows(shown);
    } else if (value_type == ValueType::point) {
        switch_field("Follows the path", field.follows_path,
                     "It holds the points of each entity's path, after the first.");
    } else if (structure != nullptr) {
        draw_structure_rows(shown, *structure);
    }
    shown.store(field);
    if (chosen && chosen->structure) {
        shown.edit("Change field",
                   [&](Project& project) { set_structure(project, shown.home, field.id, chosen->structure); });
    }
}

void draw_default_row(const ShownField& shown, std::string_view label, int buttons) {
    if (shown.field.standard.type == ValueType::entity) {
        field_label(label);
        ImGui::Dummy({free_area().width - control_height() - scaled(2), control_height()});
        draw_text(last_item_area(), "Set on each entity", colors().faint);
        ImGui::SameLine(0, scaled(2));
        return;
    }
    FieldDefinition field = shown.field;
    field.standard = default_value(field);
    if (values_field(shown.page, label, field.standard, shown.field, buttons)) {
        shown.store(field);
    }
}

/// Name, type, range, choices and removal, in a popup.
void draw_field_settings(const ShownField& shown, bool opens, bool with_default) {
    const ImGuiID popup = ImGui::GetID("settings");
    const bool has_answer = ui().browsed && ui().browsing_popup == popup;
    if (icon_button("Change " + shown.field.standard.name, Icon::settings) || opens || has_answer) {
        ImGui::OpenPopup("settings");
    }
    // It opens beside the inspector, so that the field can be seen to change.
    const float width = scaled(280);
    const float middle = ImGui::GetIO().DisplaySize.y / 2;
    ImGui::SetNextWindowPos(
        {std::max(width, ImGui::GetWindowPos().x - scaled(16)), ImGui::GetWindowPos().y + ImGui::GetWindowHeight()},
        ImGuiCond_Always, {1, 1});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, middle + scaled(100)});
    if (!ImGui::BeginPopup("settings")) {
        return;
    }
    const bool list_is_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    draw_field_kind(shown);
    if (with_default) {
        const std::optional<ImGuiID> earlier = std::exchange(ui().browsing_popup, std::nullopt);
        draw_default_row(shown, "Default", 0);
        ui().browsing_popup = ui().browsing_popup ? popup : earlier;
        ImGui::NewLine();
    }
    if (button(shown.is_member() ? "Remove member" : "Remove field",
               {.icon = Icon::trash, .width = free_area().width})) {
        shown.edit("Remove field", [&](Project& project) { remove_field(project, shown.home, shown.field.id); });
        ImGui::CloseCurrentPopup();
    }
    if (key_pressed(Key::enter) && !list_is_open) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void draw_override_row(const ShownField& shown, const Form<std::vector<FieldOverride>>& form) {
    const std::optional<Property> own = own_value(form.shown, shown.field);
    Property value = own.value_or(default_value(shown.field));
    if (values_field(shown.page, value.name, value, shown.field, 2)) {
        form.apply("Change " + value.name,
                   [&](auto& overrides) { set_override(overrides, shown.field, value.values); });
    }
    if (icon_button(fmt::format(fmt::runtime(own ? "Reset {} to the default" : "{} is the default"), value.name),
                    Icon::undo, {.active = own.has_value(), .enabled = own.has_value()})) {
        form.apply("Reset " + value.name, [&](auto& overrides) { reset_override(overrides, shown.field.id); });
    }
    ImGui::SameLine(0, 0);
}

} // namespace

void draw_fields(PageContext& page, std::string_view title, FieldHome home,
                 const Form<std::vector<FieldOverride>>* values) {
    const IdScope section(title);
    section_title(title);
    const std::vector<FieldDefinition>& fields = fields_at(page.project, home);
    // A field that was just added opens its settings.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID just_added = ImGui::GetID("just added");
    const bool opens_last = storage.GetBool(just_added);
    storage.SetBool(just_added, false);
    for (const FieldDefinition& field : fields) {
        const IdScope scope(field.id.value);
        const ShownField shown{page, home, field};
        if (values != nullptr) {
            draw_override_row(shown, *values);
        } else {
            draw_default_row(shown, field.standard.name, 1);
        }
        draw_field_settings(shown, opens_last && &field == &fields.back(), values != nullptr);
    }
    const bool has_members = holds_members(page.project, home);
    const char* const adding = home == FieldHome(FieldOwner::project) ? "Add project field" : "Add field";
    if (!begin_drop_down(has_members ? "Add member" : adding, has_members ? "Add a member" : "Add a field")) {
        return;
    }
    if (const std::optional<FieldType> chosen = field_type_rows(page.project, home, std::nullopt)) {
        edit_from_widget(page.workspace, "Add field", [&, id = random_id()](Project& project) {
            add_field(fields_at(project, home), chosen->type, id);
            if (chosen->structure) {
                set_structure(project, home, id, chosen->structure);
            }
        });
        storage.SetBool(just_added, true);
    }
}

} // namespace ledge::editor
