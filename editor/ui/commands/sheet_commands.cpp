#include "ui/commands/sheet_commands.hpp"

#include "edit/tile_usage.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "ui/dialogs/common_dialogs.hpp"
#include "ui/dialogs/editor_dialogs.hpp"
#include "ui/kit/context.hpp"

#include <fmt/core.h>

namespace ledge::editor {

void SheetCommands::read_sheet(const Path& file, std::function<void(const Shared<Image>&, Slicing)> use) {
    session_.images().read_sheet(file, {std::move(use), prompts_.failure("The image could not be read")});
}

void SheetCommands::add_sheet(const Path& file) {
    read_sheet(file, [this, file](const Shared<Image>& sheet, Slicing slicing) {
        const auto add = [this, file, sheet](const SliceChoice& choice) {
            run_command(workspace_, "tileset.add",
                        {{"images", session_.images().argument_for({{file, sheet}})}, {"slicing", choice.slice}});
        };
        const bool platformer = workspace_.project().movement.mode == MovementMode::platformer;
        prompts_.dialogs.open(
            slice_dialog({"Add a tileset", "Add", sheet, {{slicing, platformer}}, add, [this, file, sheet] {
                              ask_for_character(file, sheet);
                          }}));
    });
}

void SheetCommands::ask_for_character(const Path& file, const Shared<Image>& sheet) {
    const auto add = [this, file, sheet](const CharacterOptions& options) {
        last_character_ = {sheet->size, options};
        run_command(workspace_, "character.add",
                    {{"images", session_.images().argument_for({{file, sheet}})}, {"character", options}});
    };
    const Project& project = workspace_.project();
    CharacterOptions options = guess_character(*sheet, path_text(file.stem()), project.movement.mode);
    if (const auto& [size, last] = last_character_; size == sheet->size) {
        std::tie(options.frames, options.layout, options.most_frames, options.milliseconds) =
            std::tie(last.frames, last.layout, last.most_frames, last.milliseconds);
    }
    prompts_.dialogs.open(character_dialog({project, sheet, {}, options, add}));
}

void SheetCommands::add_character(const Path& file) {
    read_sheet(file, [this, file](const Shared<Image>& sheet, Slicing) { ask_for_character(file, sheet); });
}

void SheetCommands::add_tagged_character() {
    const auto add = [this](const CharacterOptions& options) {
        run_command(workspace_, "character.from_tags", {{"character", options}});
    };
    const Tileset& tileset = *workspace_.tileset();
    prompts_.dialogs.open(character_dialog({workspace_.project(), {}, tileset.id, {tileset.name}, add}));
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
        const auto apply = [&workspace, choice] {
            run_command(workspace, "tileset.slice", {{"slicing", choice.slice}});
        };
        if (cells == 0) {
            apply();
            return;
        }
        const std::string warning = fmt::format(
            "{} painted cells use tiles that are not on the new grid. They will show as missing tiles.", cells);
        dialogs.open(message_dialog("Slice the sheet?", warning, {{"Cancel"}, {"Slice", apply, true}}));
    };
    prompts_.dialogs.open(slice_dialog({"Slice the sheet",
                                        "Slice",
                                        sheet.shared(),
                                        {{.slicing = tileset.slicing, .color_key = tileset.color_key}},
                                        slice,
                                        {},
                                        true}));
}

void SheetCommands::add_separate_images(const std::vector<Path>& paths, bool as_new_tileset) {
    const auto add = [this, as_new_tileset](const ProjectImages::ImageFiles& files) {
        Arguments arguments{{"images", session_.images().argument_for(files)}};
        if (as_new_tileset) {
            arguments["name"] = path_text(files.front().first.parent_path().filename());
        }
        run_command(workspace_, as_new_tileset ? "tileset.add_folder" : "tileset.add_image", arguments);
    };
    session_.images().read_images(paths, {add, prompts_.failure("The images could not be read")});
}

void SheetCommands::choose_image(const std::string& title, const std::string& command) {
    const auto chosen = [this, command](const Path& file) {
        read_sheet(file, [this, command, file](const Shared<Image>& image, Slicing) {
            run_command(workspace_, command, {{"images", session_.images().argument_for({{file, image}})}});
        });
    };
    prompts_.browse({title, "Use", FileWanted::image, {}, chosen});
}

void SheetCommands::write_collision_sheet() {
    const Path folder = session_.folder() ? *session_.folder() / "images" : documents_folder();
    const auto write = [this](const Path& file) {
        show_notice(run_command(workspace_, "tileset.write_collision", {{"file", path_text(file)}}).notice);
    };
    prompts_.browse({"Write the collision sheet", "Write", FileWanted::new_file,
                     folder / path_from_text(safe_file_name(workspace_.tileset()->name + " collision") + ".png"),
                     write});
}

} // namespace ledge::editor
