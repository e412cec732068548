// Follows what other programs do to the open project's files: it reloads them, and merges in any unsaved work.
#pragma once

#include "session/outside_changes.hpp"
#include "ui/commands/safekeeper.hpp"

namespace ledge::editor {

class DiskFollower {
public:
    DiskFollower(Editor& editor, Errands& errands, Safekeeper& keeper, std::function<void()> wake)
        : editor_(editor), errands_(errands), keeper_(keeper), watcher_(std::move(wake)) {}

    /// Call it every frame.
    void follow();

    /// `then` runs unless there are conflicts, or the project cannot be read. The designer is told of both.
    void reload(Dialog::Outcome then = {});

    /// Reads every file, whatever its time says.
    void reload_all();

    /// The files as they were last read, or found to be unreadable.
    [[nodiscard]] const Shared<FileStamps>& stamps_seen() const;

private:
    void take(const OutsideChanges& changes, const Dialog::Outcome& then);
    void report_unreadable(const std::string& cause, FileStamps found);

    Editor& editor_;
    Errands& errands_;
    Safekeeper& keeper_;
    ProjectWatcher watcher_;
    /// The unreadable state that has been reported, and the editor's stamps at that time.
    Shared<FileStamps> unreadable_;
    Shared<FileStamps> unreadable_since_;
};

} // namespace ledge::editor
