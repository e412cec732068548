#include "ui/commands/action_table.hpp"
#include "ui/dialogs/editor_dialogs.hpp"

namespace ledge::editor {
namespace {

void add_bottom_panel_actions(Actions& actions, Editor& editor) {
    const auto add = [&](Action action, BottomTab tab) {
        const auto shows = [&editor, tab] { return editor.panels.bottom_tab == tab && !editor.panels.hidden; };
        action.run = [&editor, tab, shows] {
            editor.panels.bottom_tab = shows() ? std::nullopt : std::optional(tab);
            editor.panels.hidden = false;
        };
        action.enabled = while_open(editor);
        action.checked = shows;
        actions.add(std::move(action));
    };
    actions.start_group("View");
    add({"view.check", "Check", {"Ctrl+7"}, Icon::check}, BottomTab::check);
    add({"view.problems", "Problems", {"Ctrl+4"}, Icon::warning}, BottomTab::problems);
    add({"view.history", "History", {"Ctrl+5"}, Icon::history}, BottomTab::history);
    add({"view.outline", "Outline", {"Ctrl+6"}, Icon::list}, BottomTab::outline);
    add({"view.variables", "Variables", {"Ctrl+8"}, Icon::flag}, BottomTab::variables);
    add({"view.testers", "Testers", {}, Icon::entities}, BottomTab::testers);
    actions.at("view.testers").enabled = [&editor] { return !editor.tester_runs.runs().empty(); };
    actions.add(switch_action({"view.panels", "Hide panels", {"Tab"}, Icon::none, {}, while_open(editor)},
                              editor.panels.hidden));
}

void add_theme_actions(Actions& actions, Preferences& preferences) {
    actions.start_group("View/Theme");
    for (const bool light : {false, true}) {
        actions.add({.id = light ? "view.light" : "view.dark",
                     .label = light ? "Light" : "Dark",
                     .run = [&preferences, light] { preferences.light_theme = light; },
                     .checked = [&preferences, light] { return preferences.light_theme == light; }});
    }
    actions.start_group("View/Theme");
    actions.add(switch_action({"view.system_dialogs", "The system's file dialogs"}, preferences.system_file_dialogs));
}

} // namespace

void add_view_actions(Actions& actions, const ActionTargets& targets) {
    Editor& editor = targets.editor;
    Preferences& preferences = targets.preferences;
    Workspace& workspace = editor.workspace;
    const auto open = while_open(editor);
    const Navigator navigator = editor.navigator();
    const auto show = [&](const char* id, const char* label, const char* key, Icon icon, Mode mode) {
        const auto shows = [&workspace, mode] { return workspace.mode == mode; };
        actions.add({id, label, {key}, icon, [&workspace, mode] { workspace.mode = mode; }, open, shows});
    };
    const auto palette = [&actions, &workspace, navigator, &dialogs = targets.prompts.dialogs] {
        dialogs.open(command_palette(actions, workspace, navigator));
    };
    const auto zoom_by = [navigator](int steps) {
        return [=] { navigator.framing().view.zoom = stepped_zoom(navigator.framing().view.zoom, steps); };
    };
    const auto actual_size = [navigator] { navigator.framing().view.zoom = 1; };
    actions.start_group("View");
    show("view.level", "Level", "Ctrl+1", Icon::level, Mode::level);
    show("view.tileset", "Tileset", "Ctrl+2", Icon::tiles, Mode::tileset);
    show("view.world", "World", "Ctrl+3", Icon::world, Mode::world);
    actions.add({"view.palette", "Command palette…", {"Ctrl+Shift+P"}, Icon::search, palette});
    actions.start_group("View");
    actions.add(
        {"view.zoom_in", "Zoom in", {"Ctrl+=", "Ctrl+Shift+=", "Ctrl++"}, Icon::zoom_in, zoom_by(1), open, {}, true});
    actions.add({"view.zoom_out", "Zoom out", {"Ctrl+-"}, Icon::zoom_out, zoom_by(-1), open, {}, true});
    actions.add({"view.actual_size", "Actual size", {"Ctrl+0"}, Icon::none, actual_size, open});
    actions.add({"view.fit", "Fit", {"Home"}, Icon::fit, [navigator] { navigator.framing().placed = false; }, open});
    actions.start_group("View/Show");
    actions.add(switch_action({"view.grid", "Grid", {"Ctrl+G"}, Icon::grid, {}, open}, preferences.show_grid));
    actions.add(switch_action({"view.collision", "All collision shapes", {"C"}, Icon::collision, {}, open},
                              preferences.show_collision));
    actions.add(
        switch_action({"view.dim", "Dim other layers", {"H"}, Icon::layers, {}, open}, editor.canvas.dim_other_layers));
    actions.add(
        switch_action({"view.camera", "Camera frame", {"Shift+C"}, Icon::camera, {}, open}, preferences.show_camera));
    actions.add(switch_action({"view.neighbours", "Neighbouring levels", {}, Icon::none, {}, open},
                              preferences.show_neighbours));
    add_bottom_panel_actions(actions, editor);
    add_theme_actions(actions, preferences);
    actions.start_group("View/Interface scale");
    for (const int percent : {75, 100, 125, 150, 200}) {
        const float scale = static_cast<float>(percent) / 100;
        actions.add({.id = "view.scale_" + std::to_string(percent),
                     .label = std::to_string(percent) + "%",
                     .run = [&preferences, scale] { preferences.interface_scale = scale; },
                     .checked = [&preferences, scale] { return preferences.interface_scale == scale; }});
    }
}

} // namespace ledge::editor
