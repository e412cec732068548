#include "ui/panels/action_widgets.hpp"
#include "ui/panels/lists.hpp"
#include "ui/session.hpp"

namespace ledge::editor {
namespace {

Icon layer_icon(LayerKind kind) {
    constexpr std::array icons{Icon::tiles, Icon::collision, Icon::entities, Icon::image};
    return icons[static_cast<std::size_t>(kind)];
}

void draw_layer_row(Workspace& workspace, const Layer& layer) {
    const auto toggle = [&](std::string label, bool Layer::* flag) {
        edit_from_widget(workspace, std::move(label), [&](Project& project) {
            project.edit_layer(workspace.level_id(), layer.id).*flag = !(layer.*flag);
        });
    };
    const RowStyle style{.selected = layer.id == workspace.layer_id(),
                         .dim = !layer.visible,
                         .icon = layer_icon(layer.kind),
                         .reserved = 2 * control_height()};
    if (list_row(layer.name, style).clicked) {
        workspace.choose_layer(layer.id);
    }
    ImGui::SameLine();
    if (icon_button((layer.locked ? "Unlock " : "Lock ") + layer.name, layer.locked ? Icon::locked : Icon::unlocked,
                    {.active = layer.locked, .dim = true})) {
        toggle(layer.locked ? "Unlock layer" : "Lock layer", &Layer::locked);
    }
    ImGui::SameLine();
    if (icon_button((layer.visible ? "Hide " : "Show ") + layer.name, layer.visible ? Icon::visible : Icon::hidden,
                    {.dim = !layer.visible})) {
        toggle(layer.visible ? "Hide layer" : "Show layer", &Layer::visible);
    }
}

} // namespace

void draw_layer_list(Workspace& workspace, Actions& actions) {
    const Project project = workspace.project();
    panel_title("Layers", 4);
    menu_button(actions, "Add layer", Icon::add, "Level/Add layer");
    for (const std::string_view id : {"layer.raise", "layer.lower", "layer.delete"}) {
        ImGui::SameLine(0, 0);
        action_icon(actions, id);
    }
    const Level* level = project.find_level(workspace.level_id());
    if (level == nullptr || level->layers.empty()) {
        paragraph(level == nullptr ? "Open a level to see its layers." : "Click + to add a layer.");
        return;
    }
    const ScrollArea scroll("layers");
    const TightRows rows;
    for (std::size_t position = level->layers.size(); position-- > 0;) {
        const IdScope scope(level->layers[position].id.value);
        draw_layer_row(workspace, level->layers[position]);
    }
}

} // namespace ledge::editor
