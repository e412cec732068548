// The command that makes a new project.
#include "base/lists.hpp"
#include "cli/commands.hpp"
#include "edit/sheets/grid_guess.hpp"
#include "edit/templates/grid_choices.hpp"
#include "exchange/starter_projects.hpp"
#include "platform/files.hpp"
#include "storage/image_file.hpp"
#include "storage/project_files.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

Project starter_from_sheet(std::string name, Template kind, const GridChoice& grid, const std::filesystem::path& file) {
    Image sheet = read_image(file);
    const Slicing slicing = grid.kind == GridKind::orthogonal ? guess_slicing(sheet) : guess_standing_slicing(sheet);
    const Size cell = grid.cell_under(slicing.tile);
    const SheetProjectOptions options{.name = std::move(name),
                                      .kind = kind,
                                      .sheet_file_name = path_text(file.filename()),
                                      .slice = {slicing, kind == Template::platformer},
                                      .starter_level = true,
                                      .grid = grid.shape_for(cell),
                                      .cell_size = cell};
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
    const std::span<const GridChoice> choices = grid_choices();
    const GridChoice& grid = *first_with(choices, &GridChoice::name, command.grid.value_or("orthogonal"));
    const bool has_rectangles = grid.kind == GridKind::orthogonal;
    const Template kind = template_named(command.template_name.value_or(has_rectangles ? "" : "topdown"));
    if (kind == Template::platformer && !has_rectangles) {
        throw Error(fmt::format("a platformer needs an orthogonal grid, and that is {}", grid.name));
    }
    const Project project = command.sheet
                                ? starter_from_sheet(name, kind, grid, path_from_text(*command.sheet))
                                : starter_project(name, kind, grid.usual_tile, grid.shape_for(grid.usual_tile));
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
