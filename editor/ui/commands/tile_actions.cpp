#include "base/wording.hpp"
#include "edit/tile_usage.hpp"
#include "ui/commands/action_table.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/message_dialog.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/tile_browser.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// Counts in the background, because that reads every level.
void with_usage(const ActionTargets& targets, IdSet tiles, std::function<void(const IdSet&, const TileUsage&)> use) {
    targets.prompts.run_blocking(
        "Looking through the levels", "The levels could not be searched",
        [project = targets.editor.workspace.project(), tiles = std::move(tiles), use = std::move(use)](Progress&) {
            return Job::Completion([use, tiles, usage = find_usage(project, tiles)] { use(tiles, usage); });
        });
}

IdSet selected_tiles(const Workspace& workspace) {
    return {workspace.selected_tiles.begin(), workspace.selected_tiles.end()};
}

class UsageDialog final : public Dialog {
public:
    UsageDialog(Editor& editor, TileUsage usage)
        : Dialog("Where it is used", 460), editor_(editor), usage_(std::move(usage)) {}

private:
    void draw() override {
        paragraph(usage_.summary() + ".", colors().text);
        ImGui::BeginChild("uses", {0, scaled(200)});
        visible_rows(usage_.uses.size(), [&](std::size_t index) {
            const TileUse& use = usage_.uses[index];
            const RowStyle style{.icon = use.level ? Icon::level : Icon::project, .detail = use.amount()};
            if (list_row(use.title, style).clicked && use.level) {
                close([&editor = editor_, use] {
                    editor.reveal(use.level, to_world(use.first));
                    editor.workspace.choose_layer(use.layer);
                });
            }
        });
        ImGui::EndChild();
        align_buttons_right({"Close"});
        if (button("Close")) {
            close();
        }
    }

    Editor& editor_;
    TileUsage usage_;
};

void ask_to_replace(const ActionTargets& targets, const IdSet& tiles, const TileUsage& usage) {
    struct Choice {
        TileArt art;
        TileBrowser browser;
        Id tile;
    };
    Workspace& workspace = targets.editor.workspace;
    const auto choice = std::make_shared<Choice>();
    const auto fields = [&workspace, choice, text = usage.summary()](bool just_opened) {
        paragraph("This changes " + text + ". Choose the tile to put there.", colors().text);
        text_input("Search tiles", choice->browser.query, "Search", just_opened);
        ImGui::BeginChild("choices", {0, scaled(240)});
        choice->tile =
            choice->browser.draw(choice->art, workspace.project(), {}, {choice->tile}).value_or(choice->tile);
        ImGui::EndChild();
        return static_cast<bool>(choice->tile);
    };
    const auto replace = [&workspace, choice, tiles] {
        workspace.document.apply("Replace tiles",
                                 [&](Project& project) { replace_tiles(project, tiles, choice->tile); });
    };
    targets.prompts.dialogs.open(form_dialog({"Replace across the project", "Replace", fields, replace, 520}));
}

/// `tileset` is deleted too, unless it is none.
void ask_to_delete(const ActionTargets& targets, IdSet tiles, Id tileset) {
    with_usage(targets, std::move(tiles), [targets, tileset](const IdSet& unwanted, const TileUsage& usage) {
        const auto remove = [&workspace = targets.editor.workspace, unwanted, tileset] {
            workspace.document.apply(tileset ? "Delete tileset" : "Delete tile types", [&](Project& project) {
                delete_tiles(project, unwanted);
                project.tilesets.remove(tileset);
            });
        };
        if (!tileset && usage.uses.empty()) {
            remove();
            return;
        }
        targets.prompts.dialogs.open(message_dialog(
            tileset ? "Delete this tileset?" : fmt::format("Delete {}?", counted(std::ssize(unwanted), "tile type")),
            fmt::format("This empties {}. Undo brings it all back.", usage.summary()),
            {{"Cancel"}, {"Delete", remove, true}}));
    });
}

} // namespace

void add_tile_actions(Actions& actions, const ActionTargets& targets) {
    Workspace& workspace = targets.editor.workspace;
    const auto any_selected = [&workspace] { return !workspace.selected_tiles.empty(); };
    const auto show_usage = [targets, &workspace] {
        with_usage(targets, selected_tiles(workspace), [targets](const IdSet&, const TileUsage& usage) {
            targets.prompts.dialogs.open(std::make_unique<UsageDialog>(targets.editor, usage));
        });
    };
    const auto replace = [targets, &workspace] {
        with_usage(targets, selected_tiles(workspace),
                   [targets](const IdSet& tiles, const TileUsage& usage) { ask_to_replace(targets, tiles, usage); });
    };
    const auto delete_tileset = [targets, &workspace] {
        IdSet tiles;
        for (const TileType& type : workspace.tileset()->types) {
            tiles.insert(type.id);
        }
        ask_to_delete(targets, std::move(tiles), workspace.tileset()->id);
    };
    actions.start_group("Tileset");
    actions.add({"tile.usage", "Find where the tile is used…", {}, Icon::search, show_usage, any_selected});
    actions.add({"tile.replace", "Replace the tile everywhere…", {}, Icon::none, replace, any_selected});
    actions.add({"tile.delete",
                 "Delete tile types…",
                 {},
                 Icon::trash,
                 [targets, &workspace] { ask_to_delete(targets, selected_tiles(workspace), {}); },
                 any_selected});
    actions.add({"tileset.delete", "Delete tileset…", {}, Icon::trash, delete_tileset, [&workspace] {
                     return workspace.tileset() != nullptr;
                 }});
}

} // namespace ledge::editor
