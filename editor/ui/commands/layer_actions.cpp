#include "edit/layer_edits.hpp"
#include "ui/commands/action_table.hpp"

namespace ledge::editor {
namespace {

void add_new_layer_actions(Actions& actions, const ActionTargets& targets) {
    Workspace& workspace = targets.editor.workspace;
    const auto add = [&workspace](LayerKind kind) {
        return [&workspace, kind] {
            const Id id = random_id();
            workspace.document.apply("Add layer", [&](Project& project) {
                add_layer(project.edit_level(workspace.level_id()), kind, id, workspace.layer_id());
            });
            workspace.choose_layer(id);
        };
    };
    // A picture is most often a backdrop, so it goes behind everything.
    const auto add_picture = [&workspace, &sheets = targets.sheets] {
        sheets.choose_image("Add an image layer", [&workspace](Project& project, const std::string& image) {
            Level& level = project.edit_level(workspace.level_id());
            const Id id = random_id();
            add_layer(level, LayerKind::image, id, {}).image = image;
            level.layers.move(id, 0);
        });
    };
    const auto shows = while_level_shows(targets.editor);
    actions.start_group("Level/Add layer");
    actions.add({"layer.add_visual", "Visual layer", {}, Icon::tiles, add(LayerKind::visual), shows});
    actions.add({"layer.add_collision", "Collision layer", {}, Icon::collision, add(LayerKind::collision), shows});
    actions.add({"layer.add_entities", "Entity layer", {}, Icon::entities, add(LayerKind::entities), shows});
    actions.add({"layer.add_image", "Image layer…", {}, Icon::image, add_picture, shows});
}

} // namespace

void add_layer_actions(Actions& actions, const ActionTargets& targets) {
    Workspace& workspace = targets.editor.workspace;
    const auto position = [&workspace] { return *workspace.level()->layers.position_of(workspace.layer_id()); };
    const auto has_layer = [&workspace, shows = while_level_shows(targets.editor)] {
        return shows() && workspace.layer() != nullptr;
    };
    const auto has_lower = [=] { return has_layer() && position() > 0; };
    const auto has_upper = [=, &workspace] { return has_layer() && position() + 1 < workspace.level()->layers.size(); };
    const auto edit = [&workspace](const char* label, const std::function<void(Level&, Id)>& change) {
        return [&workspace, label, change] {
            workspace.document.apply(label, [&](Project& project) {
                change(project.edit_level(workspace.level_id()), workspace.layer_id());
            });
        };
    };
    const auto move = [=](int steps) {
        return edit("Move layer", [=](Level& level, Id id) { move_layer(level, id, position() + steps); });
    };
    const auto duplicate = [=, &workspace] {
        const Id copy = random_id();
        edit("Duplicate layer", [&](Level& level, Id id) { duplicate_layer(level, workspace.level_id(), id, copy); })();
        workspace.choose_layer(copy);
    };
    const auto merge = [=, &workspace] {
        const Id lower = workspace.level()->layers[position() - 1].id;
        edit("Merge layers",
             [&](Level& level, Id id) { merge_layer_down(level, Footprints(workspace.project()), id); })();
        workspace.choose_layer(lower);
    };
    const auto step = [=, &workspace](int steps) {
        return [=, &workspace] { workspace.choose_layer(workspace.level()->layers[position() + steps].id); };
    };
    const auto change_image = [&workspace, &sheets = targets.sheets] {
        sheets.choose_image("Change the layer's image", [&workspace](Project& project, const std::string& image) {
            project.edit_layer(workspace.level_id(), workspace.layer_id()).image = image;
        });
    };
    add_new_layer_actions(actions, targets);
    actions.start_group("Level/Layer");
    actions.add({"layer.duplicate", "Duplicate layer", {"Ctrl+J"}, Icon::copy, duplicate, has_layer});
    actions.add({"layer.merge", "Merge down", {}, Icon::none, merge, has_lower});
    actions.add({"layer.group",
                 "Group with the layer below",
                 {},
                 Icon::folder,
                 edit("Group layers", group_layer_down),
                 has_lower});
    actions.add({"layer.ungroup",
                 "Take out of its group",
                 {},
                 Icon::none,
                 edit("Ungroup layer", ungroup_layer),
                 [=, &workspace] { return has_layer() && !workspace.layer()->group.empty(); }});
    actions.add({"layer.image", "Change the image…", {}, Icon::image, change_image, [=, &workspace] {
                     return has_layer() && workspace.layer()->kind == LayerKind::image;
                 }});
    actions.add({"layer.delete",
                 "Delete layer",
                 {},
                 Icon::trash,
                 edit("Delete layer", [](Level& level, Id id) { level.layers.remove(id); }),
                 has_layer});
    actions.start_group("Level/Layer");
    actions.add({"layer.raise", "Raise layer", {"Ctrl+Shift+Up"}, Icon::up, move(1), has_upper});
    actions.add({"layer.lower", "Lower layer", {"Ctrl+Shift+Down"}, Icon::down, move(-1), has_lower});
    actions.add({"layer.above", "Go to the layer above", {"Ctrl+PageUp"}, Icon::none, step(1), has_upper});
    actions.add({"layer.below", "Go to the layer below", {"Ctrl+PageDown"}, Icon::none, step(-1), has_lower});
    actions.add(switch_action({"layer.solo", "Show this layer alone", {"Shift+H"}, Icon::visible, {}, has_layer},
                              workspace.solo));
}

} // namespace ledge::editor
