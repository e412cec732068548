// The command that makes a new project.
#include "cli/commands.hpp"
#include "edit/sheets/grid_guess.hpp"
#include "exchange/starter_projects.hpp"
#include "platform/files.hpp"
#include "storage/image_file.hpp"
#include "storage/project_files.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

Project starter_from_sheet(std::string name, Template kind, const std::filesystem::path& file) {
    Image sheet = read_image(file);
    const SheetProjectOptions options{.name = std::move(name),
                                      .kind = kind,
                                      .sheet_file_name = path_text(file.filename()),
                                      .slice = {guess_slicing(sheet), kind == Template::platformer},
                                      .starter_level = true};
    try {
        return project_from_sheet(std::move(sheet), options);
    } catch (const Error& failure) {
        throw file_error(file, failure.what());
    }
}

} // namespace

ExitCode run_command(const NewCommand& command) {
    const std::filesystem::path folder = path_from_text(command.folder);
    const std::string name = path_text(project_folder(folder).filename());
    const Template kind = template_named(command.template_name.value_or(""));
    const Project project =
        command.sheet ? starter_from_sheet(name, kind, path_from_text(*command.sheet)) : starter_project(name, kind);
    Progress progress;
    save_project(project, folder, nullptr, progress);
    if (command.sheet) {
        const Tileset& tileset = project.tilesets[0];
        const Slicing& slicing = tileset.slicing;
        fmt::print("{}: {} tiles of {} x {} pixels, margin {}, spacing {}\n", *command.sheet, tileset.types.size(),
                   slicing.tile.width, slicing.tile.height, slicing.margin, slicing.spacing);
    }
    fmt::print("Made the project {}\n", command.folder);
    return ExitCode::success;
}

} // namespace ledge::editor
