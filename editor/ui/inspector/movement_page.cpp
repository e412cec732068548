#include "edit/project_edits.hpp"
#include "ui/inspector/pages.hpp"
#include "ui/kit/setting_field.hpp"

namespace ledge::editor {
namespace {

/// A preset says how the player moves, and leaves the camera and the rules of their surroundings as they are.
Movement with_preset(Movement movement, const MovementPreset& preset) {
    for (const Setting& setting : movement_settings()) {
        if (setting.group != "Camera" && setting.group != "Surroundings") {
            setting.set(movement, setting.get(preset.movement));
        }
    }
    return movement;
}

std::optional<Movement> preset_field(const Movement& shown) {
    std::string_view current = "Custom";
    for (const MovementPreset& preset : movement_presets()) {
        current = with_preset(shown, preset) == shown ? preset.label : current;
    }
    std::optional<Movement> chosen;
    field_label("Preset");
    if (begin_drop_down("Preset", current)) {
        for (const MovementPreset& preset : movement_presets()) {
            const Movement offered = with_preset(shown, preset);
            chosen = drop_down_row(preset.label, offered == shown) ? offered : chosen;
        }
        ImGui::EndPopup();
    }
    return chosen;
}

/// A dot beside a setting that the open level overrides. Returns true if it was clicked.
bool override_dot(const Setting& setting, ScreenRect row) {
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos({row.x - scaled(10), row.y});
    const Hit hit = hit_area("Reset " + std::string(setting.label), {scaled(10), control_height()});
    draw_disc(hit.area.center(), scaled(hit.hovered ? 4 : 3), colors().accent);
    tooltip("This level has its own value. Click to use the project's again.");
    ImGui::SetCursorScreenPos(cursor);
    return hit.clicked;
}

} // namespace

void draw_movement_page(PageContext& page, bool& for_level) {
    constexpr std::array<std::string_view, 2> scopes{"Whole project", "This level"};
    const Id level_id = page.workspace.level_id();
    const Level* level = page.project.find_level(level_id);
    std::size_t scope = for_level ? 1 : 0;
    segmented(scopes, scope, free_area().width);
    for_level = scope == 1 && level != nullptr;

    const Movement shown = for_level ? page.project.movement_in(*level) : page.project.movement;
    const bool has_rectangles = (for_level ? level->grid : page.project.grid).is_orthogonal();
    Movement edited = has_rectangles ? preset_field(shown).value_or(shown) : shown;
    const IdScope ids(for_level ? level_id.value : 0);
    ImGui::Indent(scaled(10));
    std::string_view group;
    for (const Setting& setting : movement_settings()) {
        if (!setting.applies_to(shown.mode) ||
            (!has_rectangles && (setting.key == "mode" || setting.key == "walk_style"))) {
            continue;
        }
        if (std::exchange(group, setting.group) != setting.group) {
            ImGui::Unindent(scaled(10));
            section_title(setting.group);
            ImGui::Indent(scaled(10));
        }
        const std::string key(setting.key);
        if (level != nullptr && level->movement.contains(key) && override_dot(setting, free_area())) {
            edit_from_widget(page.workspace, "Reset movement",
                             [&](Project& project) { project.edit_level(level_id).movement.erase(key); });
        }
        if (double value = setting.get(shown); setting_field(setting, value)) {
            setting.set(edited, value);
        }
    }
    ImGui::Unindent(scaled(10));
    if (edited != shown) {
        edit_from_widget(page.workspace, "Change movement", [&](Project& project) {
            if (for_level) {
                override_movement(project, level_id, edited);
            } else {
                project.movement = edited;
            }
        });
    }
}

} // namespace ledge::editor
