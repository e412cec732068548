// The toolbar's two drop-downs: how the brush paints, and the project's library of stamps.
#include "edit/prefabs/prefab_edits.hpp"
#include "render/level_renderer.hpp"
#include "tools/cells/selection.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/action_widgets.hpp"
#include "ui/panels/bars.hpp"
#include "ui/widget_edits.hpp"

namespace ledge::editor {
namespace {

/// If it returns true, fill the popup and call ImGui::EndPopup().
bool begin_button_popup(const char* name, Icon icon, const IconButtonStyle& style) {
    if (icon_button(name, icon, style)) {
        ImGui::OpenPopup(name);
    }
    ImGui::SetNextWindowPos({last_item_area().x, last_item_area().bottom() + scaled(4)});
    ImGui::SetNextWindowSizeConstraints({scaled(290), 0}, {scaled(290), scaled(420)});
    return ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove);
}

void draw_stamp_row(Workspace& workspace, const Project& project, const NamedStamp& stamp, TileArt& art) {
    const IdScope scope(stamp.id.value);
    const Hit picture = hit_area("Use " + stamp.name, {scaled(72), scaled(48)});
    tooltip(stamp.is_prefab ? "Load the brush with this prefab" : "Load the brush",
            stamp.key != 0 ? std::to_string(stamp.key) : "");
    fill_rect(picture.area, picture.hovered ? colors().control_hover : colors().field, scaled(4));
    View view{picture.area};
    view.fit(to_world(stamp.content.bounds()), scaled(2));
    draw_art(LevelRenderer(art).draw(project, stamp.content, view,
                                     {.background = false, .shapes = ShapesShown::collision_layers}));
    if (stamp.key != 0) {
        draw_tag({picture.area.x + scaled(10), picture.area.bottom()}, std::to_string(stamp.key));
    }
    if (stamp.is_prefab) {
        draw_icon({picture.area.right() - scaled(20), picture.area.y, scaled(20), scaled(20)}, Icon::link,
                  colors().accent);
    }
    const auto remove = [&] {
        edit_from_widget(workspace, "Delete stamp", [&](Project& edited) { delete_stamp(edited, stamp.id); });
    };
    bool uses = picture.clicked;
    if (picture.right_clicked) {
        ImGui::OpenPopup("menu");
    }
    ImGui::SetNextWindowSizeConstraints({scaled(160), 0}, {scaled(160), scaled(200)});
    if (ImGui::BeginPopup("menu")) {
        uses = drop_down_row("Load the brush", false);
        if (drop_down_row("Delete", false)) {
            remove();
        }
        ImGui::EndPopup();
    }
    if (uses) {
        hold_stamp(workspace, stamp);
        ImGui::CloseCurrentPopup();
    }
    ImGui::SameLine();
    if (std::string name = stamp.name;
        text_input("Stamp name", name, "Name", false, free_area().width - control_height())) {
        edit_from_widget(workspace, "Rename stamp", [&](Project& edited) { edited.stamps.edit(stamp.id).name = name; });
    }
    ImGui::SameLine(0, 0);
    if (icon_button("Delete " + stamp.name, Icon::trash)) {
        remove();
    }
}

} // namespace

void brush_options_button(BrushOptions& options, float side) {
    const bool any_on = options.outlined || options.mirror_across || options.mirror_down || options.grows;
    if (!begin_button_popup("Brush options", Icon::settings, {.active = any_on, .side = side})) {
        return;
    }
    switch_field("Hollow shapes", options.outlined, "Rectangles and ellipses are outlines.");
    switch_field("Mirror across", options.mirror_across, "About the middle of the level, or of the selection.");
    switch_field("Mirror down", options.mirror_down, "About the middle of the level, or of the selection.");
    switch_field("Grow the level", options.grows, "Painting past an edge moves that edge.");
    switch_field("At random", options.random, "Each cell gets one of the brush's tiles.");
    if (options.random) {
        percent_field("Density", options.density);
    }
    ImGui::EndPopup();
}

void stamp_library_button(Workspace& workspace, Actions& actions, float side) {
    if (!begin_button_popup("Stamps", Icon::copy, {.side = side})) {
        return;
    }
    const Project project = workspace.project();
    TileArt art;
    for (const NamedStamp& stamp : project.stamps) {
        draw_stamp_row(workspace, project, stamp, art);
    }
    if (project.stamps.empty()) {
        paragraph("Right-drag on the map to capture a stamp, then keep it here. Shift+1 to 9 keeps it on that key.");
    }
    action_button(actions, "stamp.keep", {.icon = Icon::add, .width = free_area().width});
    action_button(actions, "prefab.make", {.icon = Icon::link, .width = free_area().width});
    ImGui::EndPopup();
}

} // namespace ledge::editor
