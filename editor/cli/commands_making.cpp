// The commands that make a project or add to one.
#include "base/limits.hpp"
#include "cli/commands.hpp"
#include "edit/sheets/grid_guess.hpp"
#include "edit/world/cutting.hpp"
#include "exchange/import.hpp"
#include "exchange/starter_projects.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "storage/image_file.hpp"
#include "storage/project_files.hpp"

#include <fmt/core.h>

#include <charconv>

namespace ledge::editor {
namespace {

/// The command line has checked the name.
Template template_named(const std::optional<std::string>& name) {
    const auto* const found = std::find(template_names.begin(), template_names.end(), name.value_or(""));
    return found == template_names.end() ? Template::platformer : static_cast<Template>(found - template_names.begin());
}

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

Size room_size_in(std::string_view text) {
    const auto side_in = [&](std::string_view digits) {
        int side = 0;
        const char* const end = digits.data() + digits.size();
        if (std::from_chars(std::to_address(digits.begin()), end, side).ptr != end || side < 1 ||
            side > limits::level_side) {
            throw Error(
                fmt::format(R"(--rooms: expected a size in tiles such as 40x23, from 1 to {} each way, but found "{}")",
                            limits::level_side, text));
        }
        return side;
    };
    const std::size_t cross = text.find('x');
    return {side_in(text.substr(0, cross)), side_in(cross == std::string_view::npos ? "" : text.substr(cross + 1))};
}

void cut_imported_levels(Project& project, ImportReport& report, Size room, const std::string& file) {
    try {
        for (const Id level : report.levels) {
            report.notes.push_back(cut_into_rooms(project, level, room).notice);
        }
    } catch (const Error& failure) {
        throw file_error(path_from_text(file), failure.what());
    }
}

} // namespace

ExitCode run_command(const NewCommand& command) {
    const std::filesystem::path folder = path_from_text(command.folder);
    const std::string name = path_text(project_folder(folder).filename());
    const Template kind = template_named(command.template_name);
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

ExitCode run_command(const ImportCommand& command) {
    keep_freed_memory();
    const std::optional<Size> room = command.rooms ? std::optional(room_size_in(*command.rooms)) : std::nullopt;
    const std::filesystem::path folder = path_from_text(command.folder);
    const std::optional<Project> previous = holds_project(folder) ? std::optional(load_project(folder)) : std::nullopt;
    const Template kind = template_named(command.template_name);
    Project project = previous ? *previous : empty_project(path_text(path_from_text(command.files[0]).stem()), kind);
    if (command.template_name && (project.movement.mode == MovementMode::top_down) != (kind == Template::topdown)) {
        throw file_error(folder, fmt::format("is not a {} project; leave out --template", *command.template_name));
    }
    ImportOptions options;
    if (command.legend) {
        options.legend = path_from_text(*command.legend);
    }
    Progress progress;
    std::string notes;
    for (const std::string& file : command.files) {
        ImportReport report = import_file(path_from_text(file), project, options, progress);
        if (room) {
            cut_imported_levels(project, report, *room, file);
        }
        for (const std::string& note : report.notes) {
            notes += fmt::format("{}: {}\n", file, note);
        }
    }
    save_project(project, folder, previous ? &*previous : nullptr, progress);
    fmt::print("{}", notes);
    return ExitCode::success;
}

} // namespace ledge::editor
