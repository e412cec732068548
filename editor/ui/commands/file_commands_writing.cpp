// Saving and exporting.
#include "base/wording.hpp"
#include "exchange/export/export.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "storage/project_files.hpp"
#include "ui/commands/file_commands.hpp"
#include "ui/dialogs/message_dialog.hpp"

#include <fmt/format.h>

namespace ledge::editor {
namespace {

/// A folder of that name, or a numbered one, that does not exist yet.
std::filesystem::path unused_folder(const std::filesystem::path& parent, const std::string& name) {
    std::error_code ignored;
    std::filesystem::path folder = parent / path_from_text(safe_file_name(name));
    for (int number = 2; std::filesystem::exists(folder, ignored); ++number) {
        folder = parent / path_from_text(safe_file_name(fmt::format("{} {}", name, number)));
    }
    return folder;
}

} // namespace

void FileCommands::save(Dialog::Outcome then) {
    if (editor_.folder) {
        save_to(*editor_.folder, then);
    } else {
        save_as(std::move(then));
    }
}

void FileCommands::save_as(Dialog::Outcome then) {
    const Path parent = editor_.folder ? editor_.folder->parent_path() : documents_folder();
    errands_.browse({"Save the project as a folder", "Save", FileWanted::folder,
                     unused_folder(parent, editor_.workspace.project().name),
                     [this, then = std::move(then)](const Path& folder) { save_to(project_folder(folder), then); }});
}

void FileCommands::finish_save(const Path& folder, const OpenedProject& saved) {
    const std::set<std::string> left =
        editor_.folder != folder ? unreadable_files(saved.project) : std::set<std::string>();
    if (!left.empty()) {
        errands_.show_failure(
            "Some files were not copied",
            fmt::format("These cannot be read, so the new folder lacks them. Keep the originals.\n\n{}",
                        fmt::join(left, "\n")));
    }
    editor_.folder = folder;
    editor_.stamps = Shared(saved.stamps);
    editor_.workspace.document.mark_saved(saved.project);
    keeper_.start_from_saved();
    remember_project();
    if (editor_.last_export && editor_.last_export->on_save) {
        export_to(*editor_.last_export);
    }
}

void FileCommands::save_to(const Path& folder, const Dialog::Outcome& then) {
    const auto prepare = [this, folder, then]() -> Job::Work {
        const Document& document = editor_.workspace.document;
        const std::optional<OpenedProject> previous =
            editor_.folder == folder ? std::optional(OpenedProject{*document.saved(), *editor_.stamps}) : std::nullopt;
        return [this, folder, then, previous, snapshot = document.committed(), seen = disk_.stamps_seen(),
                announced = keeper_.announce_save(document.committed())](Progress& progress) -> Job::Completion {
            if (previous && current_stamps(folder, *seen) != *seen) {
                return [this, then] { disk_.reload([this, then] { save(then); }); };
            }
            announced.wait();
            const std::vector<std::string> written =
                save_project(snapshot, folder, previous ? &previous->project : nullptr, progress);
            const FileStamps stamps =
                stamps_after_save(folder, snapshot, previous ? previous->stamps : FileStamps{}, written);
            return [this, folder, then, saved = OpenedProject{snapshot, stamps}] {
                finish_save(folder, saved);
                if (then) {
                    then();
                }
            };
        };
    };
    const auto on_failure = [this, then](const std::string& message) {
        errands_.dialogs.open(message_dialog("The project was not saved",
                                             message + "\n\nYour work is still open, and unsaved.",
                                             {{"Cancel"}, {"Save as…", [this, then] { save_as(then); }}}));
    };
    errands_.jobs.add({"Saving", prepare, on_failure, then != nullptr || editor_.folder != folder});
}

void FileCommands::export_again() {
    if (editor_.last_export) {
        export_to(*editor_.last_export);
    } else {
        export_as(ExportFormat::json);
    }
}

void FileCommands::export_as(ExportFormat format) {
    const Path suggested = editor_.folder
                               ? *editor_.folder / "export"
                               : unused_folder(documents_folder(), editor_.workspace.project().name + " export");
    errands_.browse({"Export to a folder", "Export", FileWanted::folder,
                     editor_.last_export ? editor_.last_export->folder : suggested, [this, format](const Path& folder) {
                         export_to({folder, format, editor_.last_export && editor_.last_export->on_save});
                     }});
}

void FileCommands::export_to(const ExportTarget& target) {
    const auto prepare = [this, target]() -> Job::Work {
        return [this, target, snapshot = editor_.workspace.document.committed()](Progress&) -> Job::Completion {
            const std::size_t count = export_levels(snapshot, target.format, target.folder).size();
            return [this, target, count] {
                editor_.last_export = target;
                remember_project();
                editor_.workspace.notice =
                    fmt::format("Exported {} to {}", counted(count, "level"), path_text(target.folder));
            };
        };
    };
    errands_.jobs.add({"Exporting", prepare,
                       [this](const std::string& message) { errands_.show_failure("The export failed", message); }});
}

} // namespace ledge::editor
