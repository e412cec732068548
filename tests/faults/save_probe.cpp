// What the tests of faults need and the command line lacks:
//   ledge_save_probe show PROJECT   prints all that the project holds, or fails if any part of it is unreadable
//   ledge_save_probe edit PROJECT   makes one save that changes, adds and removes files
//   ledge_save_probe save PROJECT   saves it with no change
#include "edit/project_edits.hpp"
#include "storage/image_file.hpp"
#include "storage/native/documents.hpp"
#include "storage/project_files.hpp"
#include "storage/run_files.hpp"

#include <cstdio>

namespace ledge::editor {
namespace {

std::string everything_in(const Project& project) {
    std::string text = native::print_project(project, {});
    for (const Tileset& tileset : project.tilesets) {
        text += tileset.read_error.empty() ? native::print_tileset(tileset, {}) : throw Error(tileset.read_error);
    }
    for (const LevelEntry& entry : project.levels) {
        text += native::print_level(entry.content.value(), {});
    }
    for (const SavedRun& run : project.runs) {
        text += run.read_error.empty() ? print_run(run, project) : throw Error(run.read_error);
    }
    for (const auto& [file, image] : *project.images) {
        text += to_string(derived_id({}, image.value().file_bytes));
    }
    return text;
}

void edit_everything(Project& project) {
    const Id first = project.levels[0].id;
    const Id added = derived_id(project.levels[1].id, "Added");
    project.edit_level(first).background.red += 1;
    project.tilesets.edit(project.tilesets[0].id).name += " again";
    project.levels.remove(project.levels[1].id);
    add_level(project, "Added", added);
    add_run(project, "Run", first, {});
}

void probe(std::string_view task, const std::filesystem::path& folder) {
    const Project previous = load_project(folder);
    if (task == "show") {
        std::puts(everything_in(previous).c_str());
        return;
    }
    Project project = previous;
    if (task == "edit") {
        edit_everything(project);
    }
    Progress progress;
    save_project(project, folder, &previous, progress);
}

} // namespace
} // namespace ledge::editor

int main(int count, char** arguments) {
    try {
        if (count == 3) {
            ledge::editor::probe(arguments[1], arguments[2]);
            return 0;
        }
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "ledge: %s\n", failure.what());
    }
    return 2;
}
