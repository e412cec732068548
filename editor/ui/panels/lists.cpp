#include "ui/panels/lists.hpp"

#include "tools/world/level_selection.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/action_widgets.hpp"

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

void draw_level_list(Workspace& workspace, Actions& actions) {
    const Project project = workspace.project();
    title_with_actions("Levels", actions, {"level.add", "level.duplicate", "level.delete"});
    if (project.levels.empty()) {
        paragraph("Click + to add a level.");
    }
    const std::vector<Id> selected = selected_levels(workspace);
    const ScrollArea scroll("levels");
    const TightRows rows;
    visible_rows(project.levels.size(), [&](std::size_t index) {
        const LevelEntry& entry = project.levels[index];
        const bool broken = entry.content.ready() && entry.content.get() == nullptr;
        const RowStyle style{.selected = std::ranges::count(selected, entry.id) > 0,
                             .icon = broken ? Icon::warning : Icon::level,
                             .icon_color = broken ? std::optional(colors().danger) : std::nullopt,
                             .detail = entry.depth != 0 ? "floor " + std::to_string(entry.depth) : ""};
        const Hit hit = list_row(entry.name, style);
        if (workspace.mode == Mode::world && (ui().modifiers.shift || ui().modifiers.control)) {
            if (hit.clicked) {
                toggle_level(workspace, entry.id);
            }
            return;
        }
        if (hit.clicked || hit.double_clicked) {
            select_levels(workspace, {entry.id});
        }
        if (hit.double_clicked) {
            actions.request("view.level");
        }
        if (const std::optional<std::size_t> from = reorder_target("level", index)) {
            actions.request([&workspace, moved = project.levels[*from].id, index] {
                workspace.document.apply("Reorder levels", [&](Project& edited) { edited.levels.move(moved, index); });
            });
        }
    });
}

void draw_tileset_list(Workspace& workspace, Actions& actions) {
    const Project project = workspace.project();
    title_with_actions("Tilesets", actions, {"tileset.add", "tileset.delete"});
    if (project.tilesets.empty()) {
        paragraph("Click + to add a sprite sheet.");
    }
    const ScrollArea scroll("tilesets");
    const TightRows rows;
    for (const Tileset& tileset : project.tilesets) {
        const IdScope scope(tileset.id.value);
        const RowStyle style{.selected = tileset.id == workspace.brush().tileset,
                             .icon = tileset.read_error.empty() ? Icon::tiles : Icon::warning,
                             .detail = std::to_string(tileset.types.size())};
        if (list_row(tileset.name, style).clicked) {
            workspace.brush().tileset = tileset.id;
            workspace.selection.tiles.clear();
        }
    }
}

void draw_tile_type_list(Workspace& workspace, TileArt& art, TileBrowser& browser) {
    const Project project = workspace.project();
    const Id tileset = workspace.brush().tileset;
    std::vector<Id>& selected = workspace.selection.tiles;
    panel_title("Tile types", 1);
    if (icon_button("Select all of these", Icon::select, {.enabled = static_cast<bool>(tileset)})) {
        selected = browser.matches(project, tileset);
    }
    text_input("Search tiles", browser.query, "Name, tag or behaviour");
    const std::optional<Id> tile = tileset ? browser.draw(art, project, tileset, selected) : std::nullopt;
    if (tile && !ui().modifiers.shift && !ui().modifiers.control) {
        selected = {*tile};
        workspace.brush() = {stamp_of(*project.find_tile(*tile).type), workspace.brush().tileset};
    } else if (tile && std::erase(selected, *tile) == 0) {
        selected.push_back(*tile);
    }
}

} // namespace ledge::editor
