// Lists of terrains, each with a small picture of itself.
#include "tools/cells/terrain_brush.hpp"
#include "ui/panels/action_widgets.hpp"
#include "ui/panels/list_controls.hpp"
#include "ui/panels/lists.hpp"

namespace ledge::editor {
namespace {

/// An island of two by two cells.
void draw_island(const TerrainRules& rules, TileArt& art, Id terrain, ScreenRect box) {
    constexpr CellRect island{0, 0, 2, 2};
    const float side = box.width / island.width;
    DrawList list;
    CellSet(island).for_each([&](CellPoint place) {
        TerrainRules::Pattern cells{};
        for (int zone = 0; zone < zone_count; ++zone) {
            const CellPoint neighbour = place + CellPoint{zone % zones_across - 1, zone / zones_across - 1};
            cells[zone] = island.contains(neighbour) ? rules.number_of(terrain) : 0;
        }
        if (const auto& tiles = rules.choice_for(cells).tiles; !tiles.empty()) {
            const ScreenPoint corner{static_cast<float>(place.x) * side, static_cast<float>(place.y) * side};
            art.draw_thumbnail(list, ScreenRect{box.x, box.y, side, side}.moved(corner), tiles.front().tile);
        }
    });
    draw_art(std::move(list));
}

} // namespace

Hit terrain_row(const Workspace& workspace, TileArt& art, const FoundTerrain& found, bool selected) {
    const IdScope scope(found.terrain->id.value);
    const float side = 2 * scaled(16);
    const Hit row = list_row(
        found.terrain->name,
        {.selected = selected, .detail = found.set->name, .indent = side + scaled(8), .height = side + scaled(4)});
    const ScreenRect box{row.area.x + scaled(4), row.area.y + scaled(2), side, side};
    draw_checkerboard(box);
    draw_island(*workspace.document.terrain_rules(), art, found.terrain->id, box);
    return row;
}

void draw_terrain_palette(Workspace& workspace, Actions& actions, TileArt& art) {
    const Project project = workspace.project();
    const std::vector<FoundTerrain> terrains = all_terrains(project);
    const ScrollArea scroll("terrains");
    if (terrains.empty()) {
        paragraph("A terrain picks its own edge and corner tiles as you paint. This project has none yet.");
    }
    ListControls controls("Terrains", actions, {.others = {"terrain.edit"}});
    const auto hold = [&](const FoundTerrain& found) {
        if (!hold_terrain(workspace, found.terrain->id)) {
            show_notice("This terrain has no tiles yet. Mark some with the terrain tool in the Tileset view.");
        }
    };
    std::optional<std::size_t> held;
    for (std::size_t index = 0; index < terrains.size(); ++index) {
        const bool is_held = terrains[index].terrain->id == held_terrain(workspace);
        held = is_held ? index : held;
        if (controls.chooses(terrain_row(workspace, art, terrains[index], is_held), is_held)) {
            hold(terrains[index]);
        }
    }
    if (const auto next = controls.stepped_to(held, terrains.size())) {
        hold(terrains[*next]);
    }
    controls.finish();
    action_button(actions, "terrain.edit", {.icon = Icon::edit, .width = free_area().width});
}

} // namespace ledge::editor
