#include "ui/panels/lists.hpp"

#include "ui/kit/fields.hpp"
#include "ui/panels/action_widgets.hpp"
#include "ui/panels/list_controls.hpp"

namespace ledge::editor {
namespace {

void title_with_actions(std::string_view title, Actions& actions, std::initializer_list<std::string_view> ids) {
    panel_title(title, static_cast<int>(ids.size()));
    for (const std::string_view id : ids) {
        ImGui::SameLine(0, 0);
        action_icon(actions, id);
    }
}

} // namespace

void draw_tileset_list(Workspace& workspace, Actions& actions) {
    const Project project = workspace.project();
    title_with_actions("Tilesets", actions, {"tileset.add", "tileset.delete"});
    if (project.tilesets.empty()) {
        paragraph("Click + to add a sprite sheet.");
    }
    const ScrollArea scroll("tilesets");
    const TightRows rows;
    ListControls controls(
        "Tilesets", actions,
        {"tileset.rename", "tileset.delete", {"tileset.slice", "tileset.locate", "character.from_tags"}});
    const auto choose = [&](const Tileset& tileset) {
        workspace.brush().tileset = tileset.id;
        workspace.selection.tiles.clear();
    };
    for (const Tileset& tileset : project.tilesets) {
        const IdScope scope(tileset.id.value);
        const RowStyle style{.selected = tileset.id == workspace.brush().tileset,
                             .icon = tileset.read_error.empty() ? Icon::tiles : Icon::warning,
                             .detail = std::to_string(tileset.types.size())};
        if (controls.chooses(list_row(tileset.name, style), style.selected)) {
            choose(tileset);
        }
    }
    if (const auto next =
            controls.stepped_to(project.tilesets.position_of(workspace.brush().tileset), project.tilesets.size())) {
        choose(project.tilesets[*next]);
        scroll_to_row(*next);
    }
    controls.finish();
}

void draw_tile_type_list(Workspace& workspace, Actions& actions, TileArt& art, TileBrowser& browser) {
    const Project project = workspace.project();
    const Id tileset = workspace.brush().tileset;
    std::vector<Id>& selected = workspace.selection.tiles;
    panel_title("Tile types", 1);
    if (icon_button("Select all of these", Icon::select, {.enabled = static_cast<bool>(tileset)})) {
        selected = browser.matches(project, tileset);
    }
    text_input("Search tiles", browser.query, "Name, tag or behaviour");
    const std::optional<Id> tile = tileset ? browser.draw(art, project, tileset, selected) : std::nullopt;
    constexpr std::array<std::string_view, 3> menu{"tile.usage", "tile.replace", "tile.delete"};
    const bool opens_menu = tile && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
    context_menu(actions, menu, opens_menu);
    if (opens_menu && std::ranges::count(selected, *tile) > 0) {
        return;
    }
    if (tile && !ui().modifiers.shift && !ui().modifiers.control) {
        selected = {*tile};
        workspace.brush() = {stamp_of(*project.find_tile(*tile).type), workspace.brush().tileset};
    } else if (tile && std::erase(selected, *tile) == 0) {
        selected.push_back(*tile);
    }
}

} // namespace ledge::editor
