#include "ui/commands/sheet_commands.hpp"

#include "edit/tile_usage.hpp"
#include "model/collision/collision_sheet.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "storage/image_file.hpp"
#include "ui/dialogs/message_dialog.hpp"
#include "ui/dialogs/slice_dialog.hpp"

#include <fmt/core.h>

namespace ledge::editor {

void SheetCommands::read_sheet(const Path& file, std::function<void(const Shared<Image>&, Slicing)> use) {
    session_.images().read_sheet(file, {std::move(use), prompts_.failure("The image could not be read")});
}

void SheetCommands::add_sheet(const Path& file) {
    read_sheet(file, [this, file](const Shared<Image>& sheet, Slicing slicing) {
        const auto add = [this, file, sheet](const SliceChoice& choice) {
            workspace_.show_tileset(session_.images().add_sheet(file, *sheet, choice.slice));
        };
        const bool platformer = workspace_.project().movement.mode == MovementMode::platformer;
        prompts_.dialogs.open(slice_dialog({"Add a tileset", "Add", sheet, {{slicing, platformer}}, add}));
    });
}

void SheetCommands::slice_again() {
    Workspace& workspace = workspace_;
    const Tileset& tileset = *workspace.tileset();
    const Lazy<Image>& sheet = workspace.project().images->at(tileset.image);
    static_cast<void>(sheet.value());
    const auto slice = [&workspace, &dialogs = prompts_.dialogs, id = tileset.id](const SliceChoice& choice) {
        Project sliced = workspace.project();
        slice_tileset(sliced, id, choice.slice);
        IdSet removed;
        for (const TileType& type : workspace.project().tilesets.at(id).types) {
            if (!sliced.find_tile(type.id)) {
                removed.insert(type.id);
            }
        }
        const std::int64_t cells = removed.empty() ? 0 : find_usage(sliced, removed).cells();
        const auto apply = [&workspace, sliced] {
            workspace.document.apply("Slice tileset", [&](Project& project) { project.tilesets = sliced.tilesets; });
        };
        if (cells == 0) {
            apply();
            return;
        }
        dialogs.open(
            message_dialog("Slice the sheet?",
                           fmt::format("{} painted cells use tiles that are not on the new grid. They will show "
                                       "as missing tiles.",
                                       cells),
                           {{"Cancel"}, {"Slice", apply, true}}));
    };
    prompts_.dialogs.open(slice_dialog({"Slice the sheet",
                                        "Slice",
                                        sheet.shared(),
                                        {{.slicing = tileset.slicing, .color_key = tileset.color_key}},
                                        slice}));
}

void SheetCommands::add_separate_images(const std::vector<Path>& paths, bool as_new_tileset) {
    const Id id = as_new_tileset ? random_id() : workspace_.brush().tileset;
    session_.images().add_tiles(
        paths, id, {[this, id] { workspace_.show_tileset(id); }, prompts_.failure("The images could not be read")});
}

void SheetCommands::choose_image(const std::string& title, ProjectImages::Use use) {
    const auto chosen = [this, title, use = std::move(use)](const Path& file) {
        read_sheet(file, [this, title, use, file](const Shared<Image>& image, Slicing) {
            session_.images().add(title, file, *image, use);
        });
    };
    prompts_.browse({title, "Use", FileWanted::image, {}, chosen});
}

void SheetCommands::locate(const std::string& key) {
    choose_image("Locate " + key,
                 [key](Project& project, const std::string& found) { replace_image(project, key, found); });
}

void SheetCommands::choose_collision_sheet() {
    choose_image("Use a collision sheet", [id = workspace_.brush().tileset](Project& project, const std::string& key) {
        project.tilesets.edit(id).collision_image = key;
        take_shapes_from_sheet(project, id);
    });
}

void SheetCommands::write_collision_sheet() {
    const Workspace& workspace = workspace_;
    const Tileset& tileset = *workspace.tileset();
    const std::string png = encode_png(draw_collision_sheet(workspace.project(), tileset));
    const Path folder = session_.folder() ? *session_.folder() / "images" : documents_folder();
    const auto write = [this, png](const Path& file) {
        write_file(file, png);
        workspace_.notice = fmt::format("Wrote {}. Edit it, then choose \"Use a collision sheet\".", path_text(file));
    };
    prompts_.browse({"Write the collision sheet", "Write", FileWanted::new_file,
                     folder / path_from_text(safe_file_name(tileset.name + " collision") + ".png"), write});
}

} // namespace ledge::editor
