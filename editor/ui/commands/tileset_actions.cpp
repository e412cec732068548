// Asks for the files that the commands on sheets and images take.
#include "ui/commands/action_table.hpp"

namespace ledge::editor {

void add_window_to_image_commands(Actions& actions, const ActionTargets& targets) {
    using Path = SheetCommands::Path;
    SheetCommands& sheets = targets.sheets;
    const auto browse = [&](const char* id, const FileRequest& request) {
        actions.at(id).run = [&prompts = targets.prompts, request] { prompts.browse(request); };
    };
    const auto choose_image = [&](const char* id, const char* title) {
        actions.at(id).run = [&sheets, id, title] { sheets.choose_image(title, id); };
    };
    const auto add_sheet = [&sheets](const Path& file) { sheets.add_sheet(file); };
    const auto add_folder = [&sheets](const Path& folder) { sheets.add_separate_images({folder}, true); };
    const auto add_image = [&sheets](const Path& file) { sheets.add_separate_images({file}, false); };
    browse("tileset.add", {"Choose a sprite sheet", "Next", FileWanted::image, {}, add_sheet});
    browse("tileset.add_folder", {"Choose a folder of images", "Add", FileWanted::existing_folder, {}, add_folder});
    browse("tileset.add_image", {"Choose an image", "Add", FileWanted::image, {}, add_image});
    choose_image("layer.add_image", "Add an image layer");
    choose_image("layer.image", "Change the layer's image");
    choose_image("tileset.collision_sheet", "Use a collision sheet");
    actions.at("tileset.locate").run = [&sheets, &workspace = targets.editor.workspace] {
        sheets.choose_image("Locate " + workspace.shown_image_key(), "tileset.locate");
    };
    actions.at("tileset.slice").run = [&sheets] { sheets.slice_again(); };
    actions.at("tileset.write_collision").run = [&sheets] { sheets.write_collision_sheet(); };
}

} // namespace ledge::editor
