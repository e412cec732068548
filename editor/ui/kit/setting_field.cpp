#include "ui/kit/setting_field.hpp"

#include "ui/kit/fields.hpp"

namespace ledge::editor {

bool setting_field(const Setting& setting, double& value) {
    const NumberStyle style{setting.minimum, setting.maximum, setting.unit, setting.help};
    auto whole = static_cast<int>(value);
    auto chosen = static_cast<std::size_t>(std::max(whole, 0));
    bool on = value != 0;
    const double before = value;
    switch (setting.kind) {
    case SettingKind::number:
        number_field(setting.label, value, style);
        break;
    case SettingKind::integer:
        value = integer_field(setting.label, whole, style) ? whole : value;
        break;
    case SettingKind::toggle:
        value = switch_field(setting.label, on, setting.help) ? static_cast<double>(on) : value;
        break;
    case SettingKind::choice:
        value =
            choice_field(setting.label, setting.choices, chosen, setting.help) ? static_cast<double>(chosen) : value;
        break;
    }
    return value != before;
}

} // namespace ledge::editor
