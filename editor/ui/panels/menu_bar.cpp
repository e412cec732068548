#include "ui/panels/action_widgets.hpp"
#include "ui/panels/bars.hpp"

namespace ledge::editor {

float draw_menu_bar(Actions& actions) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ImGui::GetStyle().FramePadding.x, scaled(6)});
    const bool shown = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (!shown) {
        return 0;
    }
    const float height = ImGui::GetWindowHeight();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(14), ImGui::GetStyle().ItemSpacing.y});
    for (const std::string_view menu : menu_names) {
        ui().probe.set_scope("Menu bar");
        ui().probe.add_control(menu, {free_area().x, 0, text_width(menu), height});
        if (ImGui::BeginMenu(std::string(menu).c_str())) {
            draw_menu_items(actions, menu);
            if (key_pressed(Key::escape)) {
                ImGui::CloseCurrentPopup();
            }
            ImGui::EndMenu();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndMainMenuBar();
    return height;
}

} // namespace ledge::editor
