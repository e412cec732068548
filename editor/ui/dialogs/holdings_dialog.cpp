#include "ui/dialogs/holdings_dialog.hpp"

#include "ui/dialogs/common_dialogs.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/setting_field.hpp"

namespace ledge::editor {
namespace {

/// Only what differs from the usual is held.
template <class Value>
void hold_value(std::map<std::string, Value>& held, const std::string& name, Value value, Value usual) {
    if (value == usual) {
        held.erase(name);
    } else {
        held[name] = value;
    }
}

void held_variable_row(const std::string& name, std::map<std::string, int>& held) {
    const IdScope scope(name);
    int value = held.contains(name) ? held.at(name) : 0;
    if (integer_field(name, value, {.maximum = max_variable_value})) {
        hold_value(held, name, value, 0);
    }
}

void held_ability_row(const Setting& setting, const Movement& movement, MovementOverrides& held) {
    const std::string key(setting.key);
    double value = held.contains(key) ? held.at(key) : setting.get(movement);
    if (setting_field(setting, value) && is_possible_ability(key, value)) {
        hold_value(held, key, value, setting.get(movement));
    }
}

void draw_holdings(HoldingsRequest& request) {
    constexpr float most_rows_shown = 10;
    const Obtainable& offered = request.offered;
    const auto rows = static_cast<float>(offered.variables.size() + offered.abilities.size());
    const float row_height = control_height() + ImGui::GetStyle().ItemSpacing.y;
    ImGui::BeginChild("rows", {0, std::min(rows, most_rows_shown) * row_height});
    for (const std::string& key : offered.abilities) {
        held_ability_row(*find_setting(key), request.movement, request.chosen.abilities);
    }
    for (const std::string& name : offered.variables) {
        held_variable_row(name, request.chosen.variables);
    }
    ImGui::EndChild();
    if (button("Hold nothing", {.enabled = !request.chosen.empty()})) {
        request.chosen = {};
    }
}

} // namespace

std::unique_ptr<Dialog> holdings_dialog(HoldingsRequest request) {
    const auto form = std::make_shared<HoldingsRequest>(std::move(request));
    const auto fields = [form](bool /*just_opened*/) {
        draw_holdings(*form);
        return true;
    };
    return form_dialog({"What the player holds", form->verb, fields, [form] { form->on_confirmed(form->chosen); }});
}

} // namespace ledge::editor
