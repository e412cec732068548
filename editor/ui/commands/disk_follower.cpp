#include "ui/commands/disk_follower.hpp"

#include "base/wording.hpp"
#include "ui/dialogs/message_dialog.hpp"

#include <fmt/core.h>

namespace ledge::editor {

const Shared<FileStamps>& DiskFollower::stamps_seen() const {
    return unreadable_since_.same_as(editor_.stamps) ? unreadable_ : editor_.stamps;
}

void DiskFollower::follow() {
    watcher_.watch(editor_.folder.value_or(std::filesystem::path()), stamps_seen());
    const bool is_occupied = editor_.toolbox.dragging() || editor_.workspace.document.dragging() ||
                             errands_.jobs.busy() || errands_.dialogs.any();
    if (!is_occupied && watcher_.changed()) {
        reload();
    }
}

void DiskFollower::reload_all() {
    for (auto& [file, stamp] : editor_.stamps.edit()) {
        stamp = {};
    }
    reload();
}

void DiskFollower::reload(Dialog::Outcome then) {
    const auto prepare = [this, then = std::move(then)]() -> Job::Work {
        if (!editor_.folder) {
            return [](Progress&) { return Job::Completion(); };
        }
        const Document& document = editor_.workspace.document;
        std::vector<Document::Step> steps = document.steps();
        steps.resize(document.position() + 1);
        return [this, then, steps, folder = *editor_.folder,
                known = OpenedProject{*document.saved(), *editor_.stamps}](Progress& progress) -> Job::Completion {
            const FileStamps found = current_stamps(folder, known.stamps);
            try {
                return [this, then, changes = read_outside_changes(folder, known, steps, progress)] {
                    take(changes, then);
                };
            } catch (const Cancelled&) {
                return [this, found] { report_unreadable("Reading them was cancelled.", found); };
            } catch (const std::exception& failure) {
                return [this, found, cause = std::string(failure.what())] { report_unreadable(cause, found); };
            }
        };
    };
    const auto on_failure = [this](const std::string& cause) { errands_.show_failure("That did not work", cause); };
    errands_.jobs.add({"Reading changes", prepare, on_failure, true});
}

void DiskFollower::take(const OutsideChanges& changes, const Dialog::Outcome& then) {
    Workspace& workspace = editor_.workspace;
    editor_.stamps = Shared(changes.on_disk.stamps);
    if (!changes.steps.empty()) {
        workspace.notice = workspace.document.modified()
                               ? "The project changed on disk. Those changes are merged with yours."
                               : "The project changed on disk, and was reloaded.";
        if (changes.brings_conflicts) {
            workspace.notice += " The merge left conflicts to resolve.";
            editor_.bottom_tab = BottomTab::problems;
        }
        workspace.document.replace_history(changes.steps, changes.on_disk.project);
        workspace.repair();
    }
    keeper_.start_from_saved();
    if (changes.conflicts > 0) {
        editor_.bottom_tab = BottomTab::problems;
        errands_.show_failure("The project changed on disk",
                              fmt::format("Those changes are merged with your unsaved work, but they clash in {}. "
                                          "Problems has both sides to choose from. Nothing has been saved.",
                                          counted(changes.conflicts, "place")));
    } else if (then) {
        then();
    }
}

void DiskFollower::report_unreadable(const std::string& cause, FileStamps found) {
    unreadable_ = Shared(std::move(found));
    unreadable_since_ = editor_.stamps;
    errands_.show_failure("The changes on disk cannot be read",
                          cause + "\n\nWhat you have open stays as it is. Ledge looks again when the files next "
                                  "change, and File > Save as puts the project elsewhere.");
}

} // namespace ledge::editor
