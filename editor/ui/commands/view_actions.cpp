#include "ui/commands/action_table.hpp"

namespace ledge::editor {

void add_view_actions(Actions& actions, Session& session, Preferences& preferences) {
    Workspace& workspace = session.workspace;
    const auto open = while_open(session);
    const auto show = [&](std::string id, std::string label, std::string key, Icon icon, Mode mode) {
        actions.add({std::move(id),
                     std::move(label),
                     {std::move(key)},
                     icon,
                     [&workspace, mode] { workspace.mode = mode; },
                     open,
                     [&workspace, mode] { return workspace.mode == mode; }});
    };
    const auto zoom_by = [&session](int steps) {
        return [&session, steps] { session.framing().view.zoom = stepped_zoom(session.framing().view.zoom, steps); };
    };
    actions.start_group("View");
    show("view.level", "Level", "Ctrl+1", Icon::level, Mode::level);
    show("view.tileset", "Tileset", "Ctrl+2", Icon::tiles, Mode::tileset);
    actions.start_group("View");
    actions.add({"view.zoom_in", "Zoom in", {"Ctrl+=", "Ctrl+Shift+="}, Icon::zoom_in, zoom_by(1), open, {}, true});
    actions.add({"view.zoom_out", "Zoom out", {"Ctrl+-"}, Icon::zoom_out, zoom_by(-1), open, {}, true});
    actions.add({"view.actual_size",
                 "Actual size",
                 {"Ctrl+0"},
                 Icon::none,
                 [&session] { session.framing().view.zoom = 1; },
                 open});
    actions.add({"view.fit", "Fit", {"Home"}, Icon::fit, [&session] { session.framing().placed = false; }, open});
    actions.start_group("View");
    actions.add(switch_action({"view.grid", "Grid", {"Ctrl+G"}, Icon::grid, {}, open}, preferences.show_grid));
    actions.add(switch_action({"view.collision", "All collision shapes", {"C"}, Icon::collision, {}, open},
                              preferences.show_collision));
    actions.add(
        switch_action({"view.dim", "Dim other layers", {"H"}, Icon::layers, {}, open}, session.dim_other_layers));
    actions.add(switch_action({"view.panels", "Hide panels", {"Tab"}, Icon::none, {}, open}, session.panels_hidden));
    actions.start_group("View/Interface scale");
    for (const int percent : {75, 100, 125, 150, 200}) {
        const float scale = static_cast<float>(percent) / 100;
        actions.add({"view.scale_" + std::to_string(percent),
                     std::to_string(percent) + "%",
                     {},
                     Icon::none,
                     [&preferences, scale] { preferences.interface_scale = scale; },
                     {},
                     [&preferences, scale] { return preferences.interface_scale == scale; }});
    }
}

} // namespace ledge::editor
