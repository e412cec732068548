#include "tools/sheets/mask_tool.hpp"
#include "ui/commands/action_table.hpp"

namespace ledge::editor {
namespace {

/// The mask tools bring their tile close, and leaving them shows the whole sheet again.
void choose_sheet_tool(Editor& editor, SheetToolKind kind) {
    Workspace& workspace = editor.workspace;
    const bool was_painting = paints_mask(std::exchange(workspace.sheet_tool, kind));
    if (paints_mask(kind) && !was_painting) {
        const TileType& type = *workspace.sole_tile();
        const Rect art = type.region.rect;
        editor.framing().view.fit(to_world(art.grown(std::max(art.width, art.height) / 3)), 0);
    } else if (was_painting && !paints_mask(kind)) {
        editor.framing().placed = false;
    }
}

void add_sheet_tool_actions(Actions& actions, Editor& editor) {
    Workspace& workspace = editor.workspace;
    const std::function<bool()> shows = [&workspace] {
        return workspace.mode == Mode::tileset && workspace.tileset() != nullptr;
    };
    const std::function<bool()> one_tile = [&workspace, shows] { return shows() && workspace.sole_tile() != nullptr; };
    const auto tool = [&](Action action, SheetToolKind kind) {
        action.run = [&editor, kind] { choose_sheet_tool(editor, kind); };
        action.enabled = kind == SheetToolKind::select || kind == SheetToolKind::region ? shows : one_tile;
        action.checked = [&workspace, kind] { return workspace.sheet_tool == kind; };
        actions.add(std::move(action));
    };
    actions.start_group("Tileset/Tools");
    tool({"sheet.select", "Select tile types", {"V"}, Icon::pointer}, SheetToolKind::select);
    tool({"sheet.region", "Draw regions", {"G"}, Icon::region}, SheetToolKind::region);
    tool({"sheet.frames", "Add frames", {}, Icon::slow}, SheetToolKind::frames);
    tool({"sheet.variants", "Add variants", {}, Icon::random}, SheetToolKind::variants);
    actions.add(
        switch_action({"sheet.snap", "Snap to the sheet's grid", {}, Icon::tiles, {}, shows}, workspace.snap_regions));
    actions.start_group("Tileset/Tools");
    tool({"mask.pencil", "Shape pencil", {"Shift+B"}, Icon::edit}, SheetToolKind::mask_pencil);
    tool({"mask.line", "Shape line", {"Shift+L"}, Icon::line}, SheetToolKind::mask_line);
    tool({"mask.rectangle", "Shape rectangle", {"Shift+P"}, Icon::rectangle}, SheetToolKind::mask_rectangle);
    tool({"mask.fill", "Shape fill", {"Shift+F"}, Icon::fill}, SheetToolKind::mask_fill);
}

} // namespace

void add_tileset_actions(Actions& actions, const ActionTargets& targets) {
    using Path = SheetCommands::Path;
    Editor& editor = targets.editor;
    Workspace& workspace = editor.workspace;
    SheetCommands& sheets = targets.sheets;
    const auto readable = [&workspace] {
        return workspace.tileset() != nullptr && workspace.tileset()->read_error.empty();
    };
    const auto has_sheet = [&workspace] {
        return workspace.tileset() != nullptr && !workspace.tileset()->image.empty();
    };
    const auto shown_key = [&workspace] {
        return workspace.tileset() != nullptr ? workspace.tileset()->image_of({.image = workspace.shown_image()}) : "";
    };
    const auto browse = [&prompts = targets.prompts](const FileRequest& request) {
        return [&prompts, request] { prompts.browse(request); };
    };
    actions.start_group("Tileset");
    actions.add({"tileset.add",
                 "Add tileset…",
                 {"Ctrl+T"},
                 Icon::add,
                 browse({"Choose a sprite sheet",
                         "Next",
                         FileWanted::image,
                         {},
                         [&sheets](const Path& file) { sheets.add_sheet(file); }}),
                 while_open(editor)});
    actions.add({"tileset.add_folder",
                 "Add a folder of images…",
                 {},
                 Icon::folder,
                 browse({"Choose a folder of images",
                         "Add",
                         FileWanted::existing_folder,
                         {},
                         [&sheets](const Path& folder) { sheets.add_separate_images({folder}, true); }}),
                 while_open(editor)});
    actions.start_group("Tileset");
    actions.add(
        {"tileset.edit", "Edit tileset", {}, Icon::edit, [&workspace] { workspace.mode = Mode::tileset; }, readable});
    actions.add({"tileset.slice", "Slice the sheet…", {}, Icon::grid, [&sheets] { sheets.slice_again(); }, has_sheet});
    actions.add({"tileset.add_image",
                 "Add an image as a tile…",
                 {},
                 Icon::image,
                 browse({"Choose an image",
                         "Add",
                         FileWanted::image,
                         {},
                         [&sheets](const Path& file) { sheets.add_separate_images({file}, false); }}),
                 readable});
    actions.add({"tileset.locate",
                 "Locate or replace the image…",
                 {},
                 Icon::folder_open,
                 [&sheets, shown_key] { sheets.locate(shown_key()); },
                 [shown_key] { return !shown_key().empty(); }});
    actions.add({"tileset.write_collision",
                 "Write a collision sheet…",
                 {},
                 Icon::export_file,
                 [&sheets] { sheets.write_collision_sheet(); },
                 has_sheet});
    actions.add({"tileset.collision_sheet",
                 "Use a collision sheet…",
                 {},
                 Icon::collision,
                 [&sheets] { sheets.choose_collision_sheet(); },
                 has_sheet});
    add_sheet_tool_actions(actions, editor);
    add_tile_actions(actions, targets);
}

} // namespace ledge::editor
