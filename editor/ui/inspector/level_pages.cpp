#include "base/limits.hpp"
#include "edit/layer_edits.hpp"
#include "edit/project_edits.hpp"
#include "edit/shared_layers.hpp"
#include "edit/templates/grid_choices.hpp"
#include "model/layer_groups.hpp"
#include "ui/inspector/pages.hpp"
#include "ui/panels/action_widgets.hpp"

#include <fmt/core.h>

namespace ledge::editor {

namespace {

/// Of each group around the layer, the innermost first.
void draw_group_fields(Workspace& workspace, const Level& level, const Layer& layer) {
    const auto edit = [&](std::string label, const std::function<void(Level&)>& change) {
        edit_from_widget(workspace, std::move(label),
                         [&](Project& project) { change(project.edit_level(workspace.level_id())); });
    };
    std::size_t depth = 0;
    for (std::string group = layer.group; !group.empty(); group = parent_group(group)) {
        const std::string label = depth++ == 0 ? "Group" : "Outer group";
        const IdScope scope(depth);
        section_title("In " + group_name(group));
        if (std::string name = group_name(group); text_field(label, name) && !name.empty()) {
            edit("Rename group", [&](Level& edited) { rename_group(edited, group, name); });
        }
        if (double opacity = group_opacity(level, group); percent_field("Its opacity", opacity)) {
            edit("Change the group's opacity", [&](Level& edited) { set_group_opacity(edited, group, opacity); });
        }
    }
}

} // namespace

void draw_layer_page(PageContext& page) {
    Workspace& workspace = page.workspace;
    const Level* level = page.project.find_level(workspace.level_id());
    const Layer* layer = level != nullptr ? level->layers.find(workspace.layer_id()) : nullptr;
    if (layer == nullptr) {
        paragraph("Choose a layer at the left.");
        return;
    }
    const IdScope scope(layer->id.value);
    const auto form = project_form(
        workspace, *layer, [&](Project& project) { return &project.edit_layer(workspace.level_id(), layer->id); });
    form.text("Name", &Layer::name);
    if (bool shared = is_shared(page.project, *layer); switch_field(
            "In all levels", shared, "Every level has it, and its name, looks and order change everywhere at once.")) {
        page.actions.request("layer.share");
    }
    form.field("Opacity", &Layer::opacity, percent_field);
    if (layer->kind == LayerKind::visual) {
        form.toggle("Collides", &Layer::collides, "Its tiles behave as their types say. Turn this off for decoration.");
        form.toggle("Sorted", &Layer::sorted,
                    "The player walks behind its tiles and in front of them, and they may overlap.");
    }
    if (layer->kind == LayerKind::visual && !layer->rules.set) {
        draw_following_fields(page, *level, *layer);
    }
    if ((layer->kind == LayerKind::visual && !layer->follows.layer) || layer->kind == LayerKind::entities) {
        draw_rule_use_fields(page, *level, *layer);
    }
    if (layer->kind == LayerKind::visual || layer->kind == LayerKind::image) {
        if (!layer->sorts()) {
            form.toggle("In front", &Layer::in_front, "Draws the layer over the player and the entities.");
            form.choice("Blend", &Layer::blend, blend_names);
        }
        form.color("Tint", &Layer::tint);
        form.pair("Offset", &Layer::offset, {-limits::coordinate, limits::coordinate, "px"});
    }
    if (layer->kind == LayerKind::image) {
        action_button(page.actions, "layer.image", {.icon = Icon::image, .width = free_area().width});
        form.toggle("Repeat across", &Layer::repeat_x);
        form.toggle("Repeat down", &Layer::repeat_y);
    }
    if (layer->kind == LayerKind::image || (layer->kind == LayerKind::visual && !layer->collides)) {
        form.pair("Parallax", &Layer::parallax,
                  {-16, 16, "", "How far it scrolls with the camera in play. 0 stands still."});
    }
    draw_group_fields(workspace, *level, *layer);
    const auto values = form.part(&Layer::overrides);
    draw_fields(page, "Fields of every layer", FieldOwner::layer, &values);
}

void draw_level_page(PageContext& page) {
    Workspace& workspace = page.workspace;
    const LevelEntry* entry = page.project.levels.find(workspace.level_id());
    if (entry == nullptr || entry->content.get() == nullptr) {
        paragraph("Open a level at the left.");
        return;
    }
    const IdScope scope(entry->id.value);
    const Level& level = entry->content.value();
    const auto form = project_form(workspace, level, [&](Project& project) { return &project.edit_level(entry->id); });
    if (std::string name = entry->name; text_field("Name", name)) {
        edit_from_widget(workspace, "Rename level",
                         [&](Project& project) { rename_level(project, entry->id, name, workspace.document.saved()); });
    }
    field_label(
        "Size",
        fmt::format("{} of {} × {} pixels.",
                    level.grid.is_orthogonal() ? "Tiles" : std::string(choice_of(level.grid).label) + ", in cells",
                    level.tile_size.width, level.tile_size.height));
    action_button(page.actions, "level.resize", {.icon = Icon::resize, .width = free_area().width},
                  fmt::format("{} × {}", level.size.width, level.size.height));
    form.color("Background", &Level::background);
    section_title("Edges");
    const Form<Edges> edges = form.part(&Level::edges);
    edges.choice("Left", &Edges::left, edge_names);
    edges.choice("Right", &Edges::right, edge_names);
    edges.choice("Top", &Edges::top, edge_names);
    edges.choice("Bottom", &Edges::bottom, edge_names);
    const auto values = form.part(&Level::overrides);
    draw_fields(page, "Fields of every level", FieldOwner::level, &values);
    draw_fields(page, "Fields of the project", FieldOwner::project);
}

} // namespace ledge::editor
