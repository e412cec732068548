#include "ui/commands/action_table.hpp"
#include "ui/dialogs/message_dialog.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void ask_to_delete_tileset(Workspace& workspace, Dialogs& dialogs) {
    const auto remove = [&workspace, id = workspace.tileset()->id] {
        workspace.document.apply("Delete tileset", [id](Project& project) { project.tilesets.remove(id); });
    };
    dialogs.open(
        message_dialog("Delete this tileset?",
                       fmt::format("Cells painted from \"{}\" will show as missing tiles. Undo brings it back.",
                                   workspace.tileset()->name),
                       {{"Cancel"}, {"Delete", remove, true}}));
}

} // namespace

void add_tileset_actions(Actions& actions, const ActionTargets& targets) {
    Session& session = targets.session;
    Workspace& workspace = session.workspace;
    FileCommands& files = targets.files;
    const auto has_tileset = [&workspace] { return workspace.tileset() != nullptr; };
    const auto has_sheet = [&workspace] {
        return workspace.tileset() != nullptr && !workspace.tileset()->image.empty();
    };
    const auto add = [&files] {
        files.browse(
            {"Choose a sprite sheet", "Next", FileWanted::image, {}, [&files](const FileCommands::Path& image) {
                 files.add_sheet(image);
             }});
    };
    actions.start_group("Tileset");
    actions.add({"tileset.add", "Add tileset…", {"Ctrl+T"}, Icon::add, add, while_open(session)});
    actions.add({"tileset.edit",
                 "Edit tileset",
                 {},
                 Icon::edit,
                 [&workspace] { workspace.mode = Mode::tileset; },
                 has_tileset});
    actions.add({"tileset.slice", "Slice the sheet…", {}, Icon::grid, [&files] { files.slice_again(); }, has_sheet});
    actions.add({"tileset.delete",
                 "Delete tileset…",
                 {},
                 Icon::trash,
                 [&workspace, &dialogs = targets.dialogs] { ask_to_delete_tileset(workspace, dialogs); },
                 has_tileset});

    const auto shows = [&workspace] { return workspace.mode == Mode::tileset && workspace.tileset() != nullptr; };
    const auto tool = [&](std::string id, std::string label, std::string key, Icon icon, SheetToolKind kind) {
        actions.add({std::move(id),
                     std::move(label),
                     {std::move(key)},
                     icon,
                     [&workspace, kind] { workspace.sheet_tool = kind; },
                     shows,
                     [&workspace, kind] { return workspace.sheet_tool == kind; }});
    };
    actions.start_group("Tileset");
    tool("sheet.select", "Select tile types", "V", Icon::pointer, SheetToolKind::select);
    tool("sheet.region", "Draw regions", "G", Icon::region, SheetToolKind::region);
    actions.add(
        switch_action({"sheet.snap", "Snap to the sheet's grid", {}, Icon::tiles, {}, shows}, workspace.snap_regions));
}

} // namespace ledge::editor
