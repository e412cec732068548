// The command that says what changed.
#include "cli/commands.hpp"
#include "platform/files.hpp"
#include "render/picture.hpp"
#include "storage/image_file.hpp"
#include "team/diff/versions.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace ledge::editor {
namespace {

/// Both files that `git difftool` passes may be temporary, but BASE then holds their path in the repository.
std::vector<std::filesystem::path> places_near_compared_files() {
    const char* const base = std::getenv("BASE");
    return {base != nullptr ? base : ".", "."};
}

} // namespace

ExitCode run_command(const DiffCommand& command) {
    const std::optional<std::filesystem::path> picture =
        command.picture ? std::optional(picture_path(*command.picture)) : std::nullopt;
    const diff::Versions versions = diff::read_versions(path_from_text(command.before), path_from_text(command.after),
                                                        places_near_compared_files());
    const diff::Differences differences = diff::compare_projects(versions.before, versions.after);
    fmt::print("{}", diff::report_of(differences.changes));
    if (picture) {
        write_file(*picture, encode_png(render_changes(versions.before, versions.after, differences.levels)));
    }
    for (const std::string& failure : differences.failures) {
        fmt::print(stderr, "ledge: not compared: {}\n", failure);
    }
    if (!differences.failures.empty()) {
        return ExitCode::failure;
    }
    return differences.changes.empty() ? ExitCode::success : ExitCode::findings;
}

} // namespace ledge::editor
