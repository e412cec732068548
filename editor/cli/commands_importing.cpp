// The command that imports other editors' files into a project.
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "cli/commands.hpp"
#include "edit/templates/templates.hpp"
#include "edit/world/cutting.hpp"
#include "exchange/import.hpp"
#include "platform/files.hpp"
#include "platform/memory.hpp"
#include "storage/project_files.hpp"

#include <fmt/format.h>

#include <charconv>

namespace ledge::editor {
namespace {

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
            project.levels.edit(level).origin = {};
            report.notes.push_back(cut_into_rooms(project, level, room).notice);
        }
    } catch (const Error& failure) {
        throw file_error(path_from_text(file), failure.what());
    }
}

std::vector<ImportChoice> choices_in(const std::vector<std::string>& texts) {
    try {
        return mapped(texts, parse_choice);
    } catch (const Error& failure) {
        throw Error(fmt::format("--choose: {}", failure.what()));
    }
}

void require_chosen_subjects(const std::vector<ImportChoice>& choices, const ImportReport& report) {
    for (const ImportChoice& choice : choices) {
        if (first_with(report.subjects, &Subject::id, choice.id) == nullptr && choice.meaning != meanings::guess) {
            throw Error(fmt::format(R"(--choose: the files have no {} "{}"; nothing was imported)",
                                    subject_kind_names[static_cast<std::size_t>(choice.kind)], choice.name));
        }
    }
}

/// The guesses come last, where they are seen.
void print_report(const ImportReport& report, const ImportCommand& command, const std::string& kept) {
    const std::string prefix = command.files.size() == 1 ? command.files.front() + ": " : "";
    std::vector<std::string> lines = report.notes;
    for (const Subject& subject : report.subjects) {
        if (subject.reading.basis != Basis::none && subject.count > 0) {
            lines.push_back(subject_text(subject));
        }
    }
    lines.insert(lines.end(), report.view_reason.empty() ? 0 : 1, report.view_reason);
    lines.insert(lines.end(), report.left_out.begin(), report.left_out.end());
    lines.insert(lines.end(), kept.empty() ? 0 : 1, fmt::format("Kept the edits of {}, and not the source's.", kept));
    for (const std::string& line : lines) {
        fmt::print("{}{}\n", prefix, line);
    }
}

} // namespace

ExitCode run_command(const ImportCommand& command) {
    keep_freed_memory();
    const std::optional<Size> room = command.rooms ? std::optional(room_size_in(*command.rooms)) : std::nullopt;
    const std::filesystem::path folder = path_from_text(command.folder);
    const std::optional<Project> previous = holds_project(folder) ? std::optional(load_project(folder)) : std::nullopt;
    const Template kind = template_named(command.template_name.value_or(""));
    const std::vector<std::filesystem::path> files = mapped(command.files, path_from_text);
    Project project = previous ? *previous : empty_project(project_name_for(files.front()), kind);
    if (command.template_name && (project.movement.mode == MovementMode::top_down) != (kind == Template::topdown)) {
        throw file_error(folder, fmt::format("is not a {} project; leave out --template", *command.template_name));
    }
    const ImportOptions options{.legend =
                                    command.legend ? std::optional(path_from_text(*command.legend)) : std::nullopt,
                                .project_folder = project_folder(folder),
                                .guesses_view = !previous && !command.template_name,
                                .choices = choices_in(command.choices),
                                .replaces_edits = command.edited == "replace"};
    Progress progress;
    ImportReport report = import_files(files, project, options, progress);
    require_chosen_subjects(options.choices, report);
    const std::string kept = fmt::to_string(
        fmt::join(mapped(report.held_back, [&](Id level) { return '"' + project.levels.at(level).name + '"'; }), ", "));
    if (!kept.empty() && !command.edited) {
        throw file_error(folder, fmt::format("the import would replace what was edited in {}; say --edited keep or "
                                             "--edited replace. Nothing was imported",
                                             kept));
    }
    if (room) {
        cut_imported_levels(project, report, *room, command.files.front());
    }
    save_project(project, folder, previous ? &*previous : nullptr, progress);
    print_report(report, command, kept);
    return ExitCode::success;
}

} // namespace ledge::editor
