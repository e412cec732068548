#include "storage/native/common_fields.hpp"

#include "storage/run_files.hpp"

#include <fmt/core.h>

namespace ledge::editor::native {

std::string setting_text(double value, const Setting& setting) {
    std::string number = plain_text(value, {setting.minimum, setting.maximum});
    if (setting.kind == SettingKind::choice) {
        return json_quoted(setting.choices[static_cast<std::size_t>(value)]);
    }
    return setting.kind == SettingKind::toggle ? plain_text(value != 0, {}) : number;
}

void describe(Fields<Movement>& fields) {
    fields.line_per_field();
    for (const Setting& setting : movement_settings()) {
        const double value = setting.get(fields.record());
        fields.custom(
            setting.key, nullptr,
            [&](JsonNode node, Movement& movement) { setting.set(movement, node.setting(setting)); },
            [&] { return value == setting.get(Movement{}) ? "" : setting_text(value, setting); });
    }
}

void describe(Fields<MovementOverrides>& fields) {
    fields.line_per_field();
    for (const Setting& setting : movement_settings()) {
        const std::string key(setting.key);
        fields.custom(
            setting.key, nullptr,
            [&](JsonNode node, MovementOverrides& values) { values[key] = node.setting(setting); },
            [&] { return fields.record().contains(key) ? setting_text(fields.record().at(key), setting) : ""; });
    }
}

bool is_project_path(std::string_view path) {
    constexpr std::string_view forbidden("\\:\0", 3);
    const std::string wrapped = fmt::format("/{}/", path);
    return wrapped.find("/.") == std::string::npos && wrapped.find("//") == std::string::npos &&
           wrapped.find_first_of(forbidden) == std::string::npos;
}

bool is_document_path(std::string_view path) {
    return is_project_path(path) && path.ends_with(".json");
}

bool is_run_path(std::string_view path) {
    return is_project_path(path) && path.starts_with(std::string(runs_folder) + "/") && path.ends_with(run_extension);
}

} // namespace ledge::editor::native
