#include "ui/panels/action_widgets.hpp"

#include "ui/panels/bars.hpp"

#include <set>

namespace ledge::editor {
namespace {

float menu_width() {
    return scaled(290);
}

/// The look of every row of a menu. Returns the room for its text.
ScreenRect draw_row_face(ScreenRect row, bool lit, Icon icon, Color icon_color) {
    if (lit) {
        fill_rect(row, colors().control_hover, ImGui::GetStyle().FrameRounding);
    }
    draw_icon({row.x, row.y, scaled(26), row.height}, icon, icon_color);
    return {row.x + scaled(29), row.y, row.width - scaled(36), row.height};
}

/// ImGui's own item is kept for its behaviour, but is invisible under a row in our look.
void draw_submenu(Actions& actions, const std::string& path, const std::string& name) {
    const ScreenRect row{free_area().x, free_area().y, menu_width(), control_height()};
    const std::string label = "##" + name;
    const bool lit = ImGui::IsPopupOpen(label.c_str()) || (ImGui::IsWindowHovered() && row.contains(ui().pointer));
    draw_text(draw_row_face(row, lit, Icon::none, {}), name, colors().text);
    draw_icon({row.right() - row.height, row.y, row.height, row.height}, Icon::collapse, colors().muted);

    const float padding = ImGui::GetStyle().FramePadding.y;
    constexpr std::array hidden{ImGuiCol_Text, ImGuiCol_Header, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive};
    ImGui::SetCursorScreenPos({row.x, row.y + padding});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 2 * padding});
    for (const ImGuiCol slot : hidden) {
        ImGui::PushStyleColor(slot, 0U);
    }
    const bool open = ImGui::BeginMenu(label.c_str());
    ImGui::PopStyleColor(hidden.size());
    ImGui::PopStyleVar();
    if (open) {
        draw_menu_items(actions, path);
        ImGui::EndMenu();
    }
    ImGui::SetCursorScreenPos(to_imgui(row.origin()));
    ImGui::Dummy({row.width, row.height});
    name_item(name);
}

/// It closes the menu when clicked.
bool menu_row(const Action& action) {
    const bool enabled = action.is_enabled();
    const Hit hit = hit_area(action.plain_label(), {menu_width(), control_height()});
    const Icon icon = action.icon == Icon::none && action.is_checked() ? Icon::check : action.icon;
    const Color icon_color = action.is_checked() ? colors().accent : colors().muted;
    ScreenRect text = draw_row_face(hit.area, hit.hovered && enabled, icon, enabled ? icon_color : colors().faint);
    draw_text(text, action.first_shortcut(), colors().faint, Align::right, Font::small);
    text.width -= text_width(action.first_shortcut(), Font::small);
    draw_text(text, action.label, enabled ? colors().text : colors().faint);
    if (hit.clicked && enabled) {
        ImGui::CloseCurrentPopup();
    }
    return hit.clicked && enabled;
}

} // namespace

void action_icon(Actions& actions, std::string_view id, float side) {
    const Action& action = actions.at(id);
    const IconButtonStyle style{.active = action.is_checked(),
                                .enabled = action.is_enabled(),
                                .side = side,
                                .shortcut = action.first_shortcut()};
    if (icon_button(action.plain_label(), action.icon, style)) {
        actions.request(id);
    }
}

void action_button(Actions& actions, std::string_view id, ButtonStyle style, std::string_view label) {
    const Action& action = actions.at(id);
    style.enabled = action.is_enabled();
    if (button(label.empty() ? action.label : label, style)) {
        actions.request(id);
    }
    if (!action.shortcuts.empty()) {
        tooltip(action.plain_label(), action.first_shortcut());
    }
}

void draw_menu_items(Actions& actions, std::string_view menu) {
    ui().probe.set_scope("Menu");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, scaled(2)});
    const std::string prefix = std::string(menu) + "/";
    std::set<std::string> submenus;
    bool first = true;
    for (const Action& action : actions.all()) {
        const bool opens_submenu = action.menu.starts_with(prefix) && submenus.insert(action.menu).second;
        if (action.menu != menu && !opens_submenu) {
            continue;
        }
        if (!std::exchange(first, false) && action.starts_group) {
            ImGui::Dummy({menu_width(), scaled(5)});
            fill_rect({last_item_area().x, last_item_area().y + scaled(2), menu_width(), 1}, colors().border);
        }
        if (opens_submenu) {
            draw_submenu(actions, action.menu, action.menu.substr(prefix.size()));
        } else if (menu_row(action)) {
            actions.request(action.id);
        }
    }
    ImGui::PopStyleVar();
}

void draw_action_row(Actions& actions, std::string_view id, std::string_view label) {
    const std::string panel = ui().probe.scope();
    ui().probe.set_scope("Menu");
    const TightRows rows;
    Action shown = actions.at(id);
    shown.label = label.empty() ? shown.label : label;
    if (menu_row(shown)) {
        actions.request(id);
    }
    ui().probe.set_scope(panel);
}

void menu_button(Actions& actions, std::string_view name, Icon icon, std::string_view menu) {
    const IdScope scope(name);
    if (icon_button(name, icon)) {
        ImGui::OpenPopup("menu");
    }
    if (ImGui::BeginPopup("menu")) {
        const std::string panel = ui().probe.scope();
        draw_menu_items(actions, menu);
        ui().probe.set_scope(panel);
        ImGui::EndPopup();
    }
}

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
            ImGui::EndMenu();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndMainMenuBar();
    return height;
}

} // namespace ledge::editor
