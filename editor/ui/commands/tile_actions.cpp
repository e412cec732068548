#include "base/wording.hpp"
#include "session/commands/tileset_commands.hpp"
#include "ui/commands/action_table.hpp"
#include "ui/dialogs/message_dialog.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/tile_browser.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// Counts in the background, because that reads every level.
void with_usage(const ActionTargets& targets, IdSet tiles, std::function<void(const TileUsage&)> use) {
    targets.prompts.run_blocking(
        "Looking through the levels", "The levels could not be searched",
        [project = targets.editor.workspace.project(), tiles = std::move(tiles), use = std::move(use)](Progress&) {
            return Job::Completion([use, usage = find_usage(project, tiles)] { use(usage); });
        });
}

class UsageDialog final : public Dialog {
public:
    UsageDialog(Workspace& workspace, const Navigator& navigator, TileUsage usage)
        : Dialog("Where it is used", 460), workspace_(workspace), navigator_(navigator), usage_(std::move(usage)) {}

private:
    void draw() override {
        paragraph(usage_.summary() + ".", colors().text);
        ImGui::BeginChild("uses", {0, scaled(200)});
        visible_rows(usage_.uses.size(), [&](std::size_t index) {
            const TileUse& use = usage_.uses[index];
            const RowStyle style{.icon = use.level ? Icon::level : Icon::project, .detail = use.amount()};
            if (list_row(use.title, style).clicked && use.level) {
                close([&workspace = workspace_, navigator = navigator_, use] {
                    navigator.reveal(use.level, to_world(use.first));
                    workspace.choose_layer(use.layer);
                });
            }
        });
        ImGui::EndChild();
        align_buttons_right({"Close"});
        if (button("Close")) {
            close();
        }
    }

    Workspace& workspace_;
    Navigator navigator_;
    TileUsage usage_;
};

void ask_to_replace(const ActionTargets& targets, const TileUsage& usage) {
    const auto fields = [&workspace = targets.editor.workspace, art = std::make_shared<TileArt>(),
                         browser = std::make_shared<TileBrowser>(),
                         text = usage.summary()](Arguments& arguments, bool just_opened) {
        Id& tile = arguments.get<Id>("tile");
        paragraph("This changes " + text + ". Choose the tile to put there.", colors().text);
        text_input("Search tiles", browser->query, "Search", just_opened);
        ImGui::BeginChild("choices", {0, scaled(240)});
        tile = browser->draw(*art, workspace.project(), {}, {tile}).value_or(tile);
        ImGui::EndChild();
        return static_cast<bool>(tile);
    };
    ask_for_arguments(targets,
                      {"tile.replace", "Replace across the project", "Replace", fields, {{"tile", Id{}}}, 520});
}

void ask_to_delete(const ActionTargets& targets, const std::string& command, const std::string& question,
                   const TileUsage& usage) {
    targets.prompts.dialogs.open(message_dialog(
        question, fmt::format("This empties {}. Undo brings it all back.", usage.summary()),
        {{"Cancel"}, {"Delete", [&editor = targets.editor, command] { editor.perform(command); }, true}}));
}

} // namespace

void add_window_to_tile_commands(Actions& actions, const ActionTargets& targets) {
    Editor& editor = targets.editor;
    const auto with_selected = [targets](const std::function<void(const TileUsage&)>& use) {
        return [targets, use] { with_usage(targets, selected_tile_set(targets.editor.workspace), use); };
    };
    actions.at("tile.usage").run = with_selected([targets](const TileUsage& usage) {
        targets.prompts.dialogs.open(
            std::make_unique<UsageDialog>(targets.editor.workspace, targets.editor.navigator(), usage));
    });
    actions.at("tile.replace").run =
        with_selected([targets](const TileUsage& usage) { ask_to_replace(targets, usage); });
    actions.at("tile.delete").run = with_selected([targets, &editor](const TileUsage& usage) {
        if (usage.uses.empty()) {
            editor.perform("tile.delete");
            return;
        }
        const std::string types = counted(std::ssize(editor.workspace.selection.tiles), "tile type");
        ask_to_delete(targets, "tile.delete", "Delete " + types + "?", usage);
    });
    actions.at("tileset.delete").run = [targets, &editor] {
        with_usage(targets, tile_set_of(*editor.workspace.tileset()), [targets](const TileUsage& usage) {
            ask_to_delete(targets, "tileset.delete", "Delete this tileset?", usage);
        });
    };
}

} // namespace ledge::editor
