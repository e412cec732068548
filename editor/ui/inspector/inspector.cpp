#include "ui/inspector/inspector.hpp"

#include "ui/inspector/pages.hpp"

namespace ledge::editor {

void Inspector::follow_selection(const Workspace& workspace) {
    const bool picked_tiles = workspace.selected_tiles != seen_tiles_ && workspace.layer_id() == seen_layer_;
    const bool picked_entities = workspace.selected_entities != seen_entities_ && !workspace.selected_entities.empty();
    if ((picked_tiles && !workspace.selected_tiles.empty()) || picked_entities) {
        tabs_[workspace.mode] = 0;
    }
    seen_tiles_ = workspace.selected_tiles;
    seen_entities_ = workspace.selected_entities;
    seen_layer_ = workspace.layer_id();
}

void Inspector::draw(Workspace& workspace, Actions& actions) {
    follow_selection(workspace);
    PageContext page{workspace, actions, art_, workspace.project()};
    art_.use(page.project);
    const bool on_entities = workspace.layer() != nullptr && workspace.layer()->kind == LayerKind::entities;
    std::vector<std::string_view> labels{"Tile", "Sheet"};
    std::vector<std::function<void(PageContext&)>> pages{draw_tile_page, draw_sheet_page};
    if (workspace.mode == Mode::level) {
        labels = {on_entities ? "Entity" : "Tile", "Layer", "Level", "Movement"};
        pages = {on_entities ? draw_entity_page : draw_tile_page, draw_layer_page, draw_level_page,
                 [this](PageContext& context) { draw_movement_page(context, movement_for_level_); }};
    }
    std::size_t& tab = tabs_[workspace.mode];
    segmented(labels, tab, free_area().width);
    const IdScope scope(labels[tab]);
    const ScrollArea scroll("page");
    pages[tab](page);
}

} // namespace ledge::editor
