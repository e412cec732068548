// The command that runs a script, and the scripts that other commands are given.
#include "base/lists.hpp"
#include "cli/commands.hpp"
#include "edit/templates/templates.hpp"
#include "platform/files.hpp"
#include "platform/memory.hpp"
#include "platform/system.hpp"
#include "script/script.hpp"
#include "storage/project_files.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// The standard output of a check or an export is its report.
ScriptOptions options_for_script(std::FILE* output, int seconds = ScriptCommand::usual_seconds) {
    const auto print = [output](const std::string& line) {
        std::fwrite(line.data(), 1, line.size(), output);
        std::fputc('\n', output);
    };
    return {.print = print, .time_limit = seconds > 0 ? std::optional(std::chrono::seconds(seconds)) : std::nullopt};
}

Declaration first_declared(const Script& script, Declaration::Kind kind, std::string_view function) {
    const std::vector<Declaration> all = declarations_of(script, {.time_limit = options_for_script(stderr).time_limit});
    const Declaration* const first = first_with(all, &Declaration::kind, kind);
    if (first == nullptr) {
        throw Error(fmt::format("{}: the script never calls {}", script.name, function));
    }
    return *first;
}

/// One line of a terminal, which goes back to its start so that what follows covers it.
void show_script_progress(double fraction) {
    constexpr int percent = 100;
    fmt::print(stderr, "{:3}%\r", static_cast<int>(fraction * percent));
}

} // namespace

OwnChecks checks_in_scripts(const std::vector<std::string>& files) {
    const auto scripts = mapped(files, [](const std::string& file) { return read_script(path_from_text(file)); });
    for (const Script& script : scripts) {
        first_declared(script, Declaration::Kind::check, "ledge.add_check");
    }
    return [scripts](const Project& project, const std::vector<Id>& levels, Progress& /*progress*/) {
        std::vector<Problem> found;
        for (const Script& script : scripts) {
            std::ranges::move(run_script_checks(project, levels, script, options_for_script(stderr)),
                              std::back_inserter(found));
        }
        return found;
    };
}

OwnFormat format_in_script(const std::string& file) {
    const Script script = read_script(path_from_text(file));
    return script_format(script, first_declared(script, Declaration::Kind::exporter, "ledge.add_export"),
                         options_for_script(stderr));
}

ExitCode run_command(const ScriptCommand& command) {
    keep_freed_memory();
    const Script script = read_script(path_from_text(command.file));
    const std::filesystem::path folder = command.project ? project_folder(path_from_text(*command.project)) : "";
    const Project before = command.project ? load_project(folder) : empty_project("Untitled", Template::platformer);
    Workspace workspace(before);
    workspace.document.mark_saved(before);
    ScriptOptions options = options_for_script(stdout, command.seconds);
    options.report = is_error_output_a_terminal() ? show_script_progress : nullptr;
    run_script(workspace, script, command.arguments, options);
    if (command.project && workspace.document.can_undo()) {
        Progress progress;
        save_project(workspace.project(), folder, &before, progress);
    }
    return ExitCode::success;
}

} // namespace ledge::editor
