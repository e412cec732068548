// Keeps the document and its folder in step: it saves, and merges in what other programs do to the files.
#pragma once

#include "session/backups.hpp"
#include "session/outside_changes.hpp"

namespace ledge::editor {

class ProjectFolder {
public:
    using Path = std::filesystem::path;

    ProjectFolder(Document& document, JobQueue& jobs, Backups& backups, const Listener& listener,
                  std::function<void()> wake)
        : document_(document), jobs_(jobs), backups_(backups), listener_(listener), watcher_(std::move(wake)) {}

    /// None until the project is first saved.
    [[nodiscard]] const std::optional<Path>& path() const { return path_; }

    /// Notes that the document was read from there, or written there, as `saved`.
    void start_from(std::optional<Path> path, OpenedProject saved);
    void forget() { path_.reset(); }

    /// Changes on disk are merged in first. If they clash or cannot be read, nothing is saved, and an event says so in
    /// place of the reply. Editing goes on meanwhile, unless the folder is new or the reply awaits success.
    void save_to(const Path& folder, const Reply<>& reply);

    /// Reads every file again, whatever its time says.
    void reload_all();

    /// Watches the files, and reads those that have changed unless the document `must_stay` as it is.
    void follow(bool must_stay);

private:
    [[nodiscard]] JobQueue::Request save_request(const Path& folder, const Reply<>& reply);
    /// `then` is called unless the changes clash or cannot be read.
    [[nodiscard]] JobQueue::Request reload_request(std::function<void()> then);
    void take(const OutsideChanges& changes);
    void report_unreadable(const std::string& cause, FileStamps found);
    void finish_save(const Path& folder, const OpenedProject& saved, bool is_new);

    Document& document_;
    JobQueue& jobs_;
    Backups& backups_;
    const Listener& listener_;
    std::optional<Path> path_;
    FileStamps stamps_;       ///< Of the files that the saved snapshot was read from or written to.
    Shared<FileStamps> seen_; ///< The same, or those of a later state that has been reported as unreadable.
    ProjectWatcher watcher_;
};

} // namespace ledge::editor
