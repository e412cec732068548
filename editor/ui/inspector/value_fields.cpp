// Fields for the typed values that designers attach to tiles and entities.
#include "base/limits.hpp"
#include "base/wording.hpp"
#include "ui/inspector/pages.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// The widgets hold whole numbers as an int.
constexpr double largest_whole_number = 2e9;

bool choice_input(std::string_view name, std::string& value, std::span<const std::string> choices, float width) {
    const std::string before = value;
    if (begin_drop_down(name, value, width)) {
        for (const std::string& choice : choices) {
            value = drop_down_row(choice, choice == before) ? choice : value;
        }
        ImGui::EndPopup();
    }
    return value != before;
}

bool entity_input(const PageContext& page, std::string_view name, Id& value, float width) {
    const Level* level = page.project.find_level(page.workspace.level_id());
    const Layer* holder = level != nullptr ? level->layer_of(value) : nullptr;
    const std::string absent = value ? "Not in this level" : "None";
    const Id before = value;
    if (begin_drop_down(name, holder != nullptr ? entity_title(page.project, holder->entities.at(value)) : absent,
                        width)) {
        value = drop_down_row("None", !before) ? Id{} : value;
        for (std::size_t position = 0; level != nullptr && position < level->layers.size(); ++position) {
            const IdList<Entity>& entities = level->layers[position].entities;
            const IdScope scope(position);
            visible_rows(entities.size(), [&](std::size_t index) {
                const Entity& entity = entities[index];
                value = drop_down_row(entity_title(page.project, entity), entity.id == before) ? entity.id : value;
            });
        }
        ImGui::EndPopup();
    }
    return value != before;
}

bool whole_number_input(std::string_view name, std::int64_t& value, const ValueLimits& limits, float width) {
    const bool ranged = limits.minimum < limits.maximum;
    const auto bounded = [](double number) { return std::clamp(number, -largest_whole_number, largest_whole_number); };
    auto shown = static_cast<int>(bounded(static_cast<double>(value)));
    const NumberStyle style{bounded(ranged ? limits.minimum : -largest_whole_number),
                            bounded(ranged ? limits.maximum : largest_whole_number)};
    const bool changed = integer_input(name, shown, style, width);
    value = changed ? shown : value;
    return changed;
}

/// The answer of the file browser comes in a later frame.
bool file_input(std::string_view name, std::string& path, float width) {
    const IdScope scope(name);
    const ImGuiID asker = ImGui::GetID("file");
    bool changed = text_input(name, path, "Path in the project", false, width - control_height());
    ImGui::SameLine(0, 0);
    if (icon_button(fmt::format("Browse for {}", name), Icon::folder_open)) {
        ui().browse_for(asker);
        ui().browsing_popup = 0;
    }
    if (ui().browsed && ui().browsed->first == asker) {
        path = std::exchange(ui().browsed, std::nullopt)->second;
        changed = true;
    }
    return changed;
}

/// One line, until the text has more than fits there. It changes its form only between edits.
bool growing_text_input(std::string_view name, std::string& text, float width) {
    const IdScope scope(name);
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID is_long = ImGui::GetID("long");
    if (!ImGui::IsAnyItemActive()) {
        storage.SetBool(is_long, text.find('\n') != std::string::npos || text_width(text) > width - scaled(12));
    }
    return storage.GetBool(is_long) ? long_text_input(name, text, width) : text_input(name, text, "", false, width);
}

bool value_input(PageContext& page, std::string_view name, ValueType type, Value& value, const ValueLimits& limits,
                 float width) {
    switch (type) {
    case ValueType::integer:
        return whole_number_input(name, std::get<std::int64_t>(value), limits, width);
    case ValueType::number:
        return number_input(
            name, std::get<double>(value),
            limits.minimum < limits.maximum ? NumberStyle{limits.minimum, limits.maximum} : NumberStyle{}, width);
    case ValueType::boolean:
        return switch_input(name, std::get<bool>(value));
    case ValueType::color:
        return color_input(name, std::get<Color>(value), width);
    case ValueType::point:
        return pair_input(name, std::get<Point>(value).x, std::get<Point>(value).y,
                          {-limits::coordinate, limits::coordinate}, width);
    case ValueType::tile:
        return tile_input(name, std::get<Id>(value), page.art, page.project, page.browser, width);
    case ValueType::entity:
        return entity_input(page, name, std::get<Id>(value), width);
    case ValueType::choice:
        if (!limits.choices.empty()) {
            return choice_input(name, std::get<std::string>(value), limits.choices, width);
        }
        break;
    case ValueType::file:
        return file_input(name, std::get<std::string>(value), width);
    case ValueType::text:
        break;
    }
    return growing_text_input(name, std::get<std::string>(value), width);
}

/// The first line holds the count and leaves room for buttons. The items below it take the whole width.
void draw_list_items(PageContext& page, std::string_view label, Property& property, const ValueLimits& limits,
                     float first_line_width) {
    const std::size_t count = property.values.size();
    ImGui::Dummy({first_line_width - control_height(), control_height()});
    draw_text(last_item_area(), counted(count, "item"), colors().faint);
    ImGui::SameLine(0, 0);
    const bool adds = icon_button(fmt::format("Add to {}", label), Icon::add);
    for (std::size_t index = 0; index < property.values.size(); ++index) {
        const std::string name = fmt::format("{} {}", label, index + 1);
        const ScreenRect room = free_area();
        value_input(page, name, property.type, property.values[index], limits,
                    room.width - control_height() - scaled(2));
        ImGui::SameLine();
        ImGui::SetCursorScreenPos({room.right() - control_height(), room.y});
        if (icon_button("Remove " + name, Icon::close)) {
            property.values.erase(property.values.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
    if (adds) {
        const bool has_choices = property.type == ValueType::choice && !limits.choices.empty();
        property.values.push_back(has_choices ? limits.choices.front() : blank_value(property.type));
    }
}

/// Name, type and removal, in a popup. Returns true if the property is to be removed.
bool draw_property_settings(Property& property) {
    if (icon_button("Change " + property.name, Icon::settings)) {
        ImGui::OpenPopup("settings");
    }
    ImGui::SetNextWindowSizeConstraints({scaled(260), 0}, {scaled(260), scaled(400)});
    if (!ImGui::BeginPopup("settings")) {
        return false;
    }
    ValueType type = property.type;
    bool is_list = property.is_list;
    text_field("Property name", property.name);
    enum_field("Property type", value_type_names, type);
    switch_field("List", is_list);
    retype(property, type, is_list);
    const bool removed = button("Remove property", {.icon = Icon::trash, .width = free_area().width});
    if (removed) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return removed;
}

/// With several tiles selected, one that lacks the property gets it.
void store_property(std::vector<Property>& properties, const std::string& former_name, const Property& property) {
    const auto former = std::ranges::find(properties, former_name, &Property::name);
    const auto namesake = std::ranges::find(properties, property.name, &Property::name);
    if (namesake != properties.end() && namesake != former) {
        throw Error(fmt::format("There is a property called \"{}\" already.", property.name));
    }
    if (former == properties.end()) {
        properties.push_back(property);
    } else {
        *former = property;
    }
}

} // namespace

void retype(Property& property, ValueType type, bool is_list) {
    for (Value& value : property.values) {
        value = converted(value, property.type, type).value_or(blank_value(type));
    }
    property.type = type;
    property.is_list = is_list;
    if (!is_list) {
        property.values.resize(1, blank_value(type));
    }
}

bool values_field(PageContext& page, std::string_view label, Property& property, const ValueLimits& limits,
                  int buttons) {
    const float spare = static_cast<float>(buttons) * control_height();
    const float gap = scaled(2);
    const Property before = property;
    field_label(label);
    const ScreenRect room = free_area();
    ImGui::BeginGroup();
    if (property.is_list) {
        draw_list_items(page, label, property, limits, room.width - spare - gap);
    } else {
        value_input(page, label, property.type, property.values.front(), limits, room.width - spare - gap);
    }
    ImGui::EndGroup();
    ImGui::SameLine();
    ImGui::SetCursorScreenPos({room.right() - spare, room.y});
    return property != before;
}

void draw_properties(PageContext& page, const Form<std::vector<Property>>& form) {
    using Properties = std::vector<Property>;
    section_title("Properties");
    for (std::size_t index = 0; index < form.shown.size(); ++index) {
        const IdScope scope(index);
        const Property& shown = form.shown[index];
        Property edited = shown;
        values_field(page, shown.name, edited);
        if (draw_property_settings(edited)) {
            form.apply("Remove property", [&](Properties& all) {
                std::erase_if(all, [&](const Property& one) { return one.name == shown.name; });
            });
        } else if (edited != shown) {
            form.apply("Change property", [&](Properties& all) { store_property(all, shown.name, edited); });
        }
    }
    if (button("Add property", {.icon = Icon::add, .width = free_area().width})) {
        const auto is_taken = [&](const std::string& name) {
            return std::ranges::count(form.shown, name, &Property::name) > 0;
        };
        const Property added{unused_name("property", is_taken), ValueType::text, false, {std::string()}};
        form.apply("Add property", [&](Properties& all) { store_property(all, added.name, added); });
    }
}

} // namespace ledge::editor
