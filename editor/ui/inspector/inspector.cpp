#include "ui/inspector/inspector.hpp"

#include "ui/inspector/pages.hpp"

namespace ledge::editor {

namespace {

struct Tab {
    std::string_view label;
    std::function<void(PageContext&)> draw;
};

std::vector<Tab> tabs_for(const Workspace& workspace, bool& movement_for_level) {
    if (workspace.mode == Mode::tileset) {
        return {{"Tile", draw_tile_page},
                {"Shape", draw_shape_page},
                {"Looks", draw_looks_page},
                {"Sheet", draw_sheet_page}};
    }
    std::vector<Tab> tabs{{"Tile", draw_tile_page}};
    if (workspace.selection.instance) {
        tabs = {{"Prefab", draw_instance_page}};
    } else if (workspace.layer() != nullptr && workspace.layer()->kind == LayerKind::entities) {
        tabs = {{"Entity", draw_entity_page}, {"Type", draw_entity_type_page}};
    }
    tabs.push_back({"Layer", draw_layer_page});
    tabs.push_back({"Level", draw_level_page});
    tabs.push_back(
        {"Movement", [&movement_for_level](PageContext& page) { draw_movement_page(page, movement_for_level); }});
    return tabs;
}

} // namespace

void Inspector::follow_selection(const Workspace& workspace) {
    const bool picked_tiles = workspace.selection.tiles != seen_tiles_ && workspace.layer_id() == seen_layer_;
    const bool picked_entities =
        workspace.selection.entities != seen_entities_ && !workspace.selection.entities.empty();
    const bool shows_selection = tabs_[workspace.mode] == "Shape" || tabs_[workspace.mode] == "Looks";
    if (((picked_tiles && !workspace.selection.tiles.empty()) || picked_entities) && !shows_selection) {
        tabs_[workspace.mode] = {};
    }
    if (std::exchange(seen_entity_type_, workspace.entity_type()) != workspace.entity_type() &&
        workspace.tool() == ToolKind::place) {
        tabs_[Mode::level] = "Type";
    }
    if (std::exchange(seen_instance_, workspace.selection.instance) != workspace.selection.instance &&
        workspace.selection.instance) {
        tabs_[Mode::level] = "Prefab";
    }
    seen_tiles_ = workspace.selection.tiles;
    seen_entities_ = workspace.selection.entities;
    seen_layer_ = workspace.layer_id();
}

void Inspector::draw(Workspace& workspace, Actions& actions, const Performer& perform) {
    follow_selection(workspace);
    PageContext page{workspace, actions, perform, art_, browser_, logic_, box_drag_, workspace.project()};
    art_.use(page.project);
    if (workspace.mode == Mode::tileset && workspace.sheet_tool() == ToolKind::terrain) {
        const ScrollArea scroll("terrain");
        draw_terrain_page(page);
        return;
    }
    const std::vector<Tab> all = tabs_for(workspace, movement_for_level_);
    std::vector<std::string_view> labels;
    std::size_t tab = 0;
    for (const Tab& one : all) {
        tab = one.label == tabs_[workspace.mode] ? labels.size() : tab;
        labels.push_back(one.label);
    }
    segmented(labels, tab, free_area().width);
    tabs_[workspace.mode] = labels[tab];
    const IdScope scope(labels[tab]);
    const ScrollArea scroll("page");
    all[tab].draw(page);
}

} // namespace ledge::editor
