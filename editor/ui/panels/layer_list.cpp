#include "edit/layer_edits.hpp"
#include "edit/shared_layers.hpp"
#include "model/layer_groups.hpp"
#include "ui/panels/action_widgets.hpp"
#include "ui/panels/list_controls.hpp"
#include "ui/panels/lists.hpp"
#include "ui/widget_edits.hpp"

namespace ledge::editor {
namespace {

/// The layers from one position to another, both included.
using LayerRange = std::pair<std::size_t, std::size_t>;

float indent_within(const std::string& group) {
    return scaled(10) * static_cast<float>(groups_along(group).size());
}

Icon layer_icon(const Layer& layer) {
    constexpr std::array icons{Icon::tiles, Icon::collision, Icon::entities, Icon::image};
    if (layer.rules.set) {
        return Icon::wand;
    }
    return layer.sorts() ? Icon::layers : icons[static_cast<std::size_t>(layer.kind)];
}

void edit_layers(Workspace& workspace, std::string label, const Level& level, LayerRange range,
                 const std::function<void(Layer&)>& change) {
    edit_from_widget(workspace, std::move(label), [&](Project& project) {
        for (std::size_t position = range.first; position <= range.second; ++position) {
            change(project.edit_layer(workspace.level_id(), level.layers[position].id));
        }
    });
}

/// The padlock and the eye of a layer, or of a group.
void draw_layer_switches(Workspace& workspace, const Level& level, LayerRange range, const std::string& name) {
    bool locked = true;
    bool visible = false;
    for (std::size_t position = range.first; position <= range.second; ++position) {
        locked = locked && level.layers[position].locked;
        visible = visible || level.layers[position].visible;
    }
    ImGui::SameLine();
    if (icon_button((locked ? "Unlock " : "Lock ") + name, locked ? Icon::locked : Icon::unlocked,
                    {.active = locked, .dim = true})) {
        edit_layers(workspace, locked ? "Unlock" : "Lock", level, range, [&](Layer& layer) { layer.locked = !locked; });
    }
    ImGui::SameLine();
    const Id first = level.layers[range.first].id;
    const bool is_solo = workspace.solo && range.first == range.second && first == workspace.layer_id();
    if (!icon_button((visible ? "Hide " : "Show ") + name, visible ? Icon::visible : Icon::hidden,
                     {.active = is_solo, .dim = !visible || workspace.solo, .shortcut = "Shift+click: solo"})) {
        return;
    }
    if (is_solo || ui().modifiers.shift) {
        workspace.choose_layer(first);
        workspace.solo = !is_solo;
    } else {
        edit_layers(workspace, visible ? "Hide" : "Show", level, range,
                    [&](Layer& layer) { layer.visible = !visible; });
    }
}

void draw_layer_row(Workspace& workspace, ListControls& controls, const Level& level, std::size_t position) {
    const Layer& layer = level.layers[position];
    const IdScope scope(layer.id.value);
    const RowStyle style{.selected = layer.id == workspace.layer_id(),
                         .dim = !layer.visible,
                         .icon = layer_icon(layer),
                         .icon_color =
                             is_shared(workspace.project(), layer) ? std::optional(colors().good) : std::nullopt,
                         .indent = indent_within(layer.group),
                         .reserved = 2 * control_height()};
    if (controls.chooses(list_row(layer.name, style), style.selected)) {
        workspace.choose_layer(layer.id);
    }
    if (const std::optional<std::size_t> from = reorder_target("layer", position)) {
        edit_from_widget(workspace, "Move layer", [&](Project& project) {
            move_layer(project.edit_level(workspace.level_id()), level.layers[*from].id, position);
        });
    }
    draw_layer_switches(workspace, level, {position, position}, layer.name);
}

/// Returns whether the group is open.
bool draw_group_row(Workspace& workspace, const Level& level, LayerRange range, const std::string& group) {
    const std::string name = group_name(group);
    const IdScope scope("group " + group);
    ImGuiStorage& remembered = *ImGui::GetStateStorage();
    const ImGuiID key = ImGui::GetID("open");
    const bool open = remembered.GetBool(key, true);
    if (list_row(name, {.icon = open ? Icon::expand : Icon::collapse,
                        .indent = indent_within(parent_group(group)),
                        .reserved = 2 * control_height()})
            .clicked) {
        remembered.SetBool(key, !open);
    }
    draw_layer_switches(workspace, level, range, name);
    return open;
}

void draw_layer_rows(Workspace& workspace, ListControls& controls, const Level& level) {
    for (std::size_t position = level.layers.size(); position-- > 0;) {
        bool shows = true;
        for (const std::string& group : groups_along(level.layers[position].group)) {
            const LayerRange range = group_extent(level, position, group);
            const IdScope scope(level.layers[range.first].id.value);
            if (shows && range.second == position && !draw_group_row(workspace, level, range, group)) {
                shows = false;
                position = range.first;
            }
        }
        if (shows) {
            draw_layer_row(workspace, controls, level, position);
        }
    }
}

} // namespace

void draw_layer_list(Workspace& workspace, Actions& actions) {
    const Project project = workspace.project();
    panel_title("Layers", 3);
    menu_button(actions, "Add layer", Icon::add, "Level/Add layer");
    ImGui::SameLine(0, 0);
    menu_button(actions, "Change layer", Icon::settings, "Level/Layer");
    ImGui::SameLine(0, 0);
    action_icon(actions, "layer.delete");
    const Level* level = project.find_level(workspace.level_id());
    if (level == nullptr || level->layers.empty()) {
        paragraph(level == nullptr ? "Open a level to see its layers." : "Click + to add a layer.");
        return;
    }
    const ScrollArea scroll("layers");
    const TightRows rows;
    ListControls controls(
        "Layers", actions,
        {"layer.rename",
         "layer.delete",
         {"layer.duplicate", "layer.share", "layer.merge", "layer.group", "layer.ungroup", "layer.solo"}});
    draw_layer_rows(workspace, controls, *level);
    // The list has the uppermost first.
    const std::size_t last = level->layers.size() - 1;
    const std::size_t active = last - level->layers.position_of(workspace.layer_id()).value_or(last);
    if (const std::optional<std::size_t> next = controls.stepped_to(active, last + 1)) {
        workspace.choose_layer(level->layers[last - *next].id);
        scroll_to_row(*next);
    }
    controls.finish();
}

} // namespace ledge::editor
