// The merge command in its three forms: the driver, the hooks' check, and setting both up.
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "team/git/git_driver.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr std::string_view how_to_resolve = "Open the project in Ledge, choose a side in Problems, save, and git add.";

ExitCode run_driver(const MergeCommand& command) {
    DriverFiles files{path_from_text(command.files[0]), path_from_text(command.files[1]),
                      path_from_text(command.files[2])};
    if (command.path) {
        files.destination = path_from_text(*command.path).lexically_normal();
    }
    const std::size_t conflicts = merge_files(files);
    if (conflicts > 0) {
        fmt::print("{}: {}. {}\n", path_text(files.destination.value_or(files.ours)), counted(conflicts, "conflict"),
                   how_to_resolve);
    }
    return conflicts > 0 ? ExitCode::findings : ExitCode::success;
}

ExitCode run_finish(const MergeCommand& command) {
    const FinishedMerge finished = finish_merge(".", command.ours, command.theirs);
    for (const std::string& sentence : finished.restored) {
        fmt::print("CONFLICT (Ledge): {}\n", sentence);
    }
    std::fflush(stdout);
    for (const std::string& file : finished.unresolved) {
        fmt::print(stderr, "{}: is staged with unresolved conflicts.\n", file);
    }
    if (finished.restored.empty() && finished.unresolved.empty()) {
        return ExitCode::success;
    }
    fmt::print(stderr, "{}\n", how_to_resolve);
    return ExitCode::findings;
}

} // namespace

ExitCode run_command(const MergeCommand& command) {
    if (command.install) {
        fmt::print("{}\n", install_merge_driver(path_from_text(*command.install), program_path()));
        return ExitCode::success;
    }
    if (!command.finish && command.files.empty()) {
        throw Error("merge needs BASE OURS THEIRS, or --install PROJECT");
    }
    return command.finish ? run_finish(command) : run_driver(command);
}

} // namespace ledge::editor
