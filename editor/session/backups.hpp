// Keeps what is needed to get work back: the unsaved edits of the open project, and its earlier saved versions.
#pragma once

#include "edit/document.hpp"
#include "session/events.hpp"
#include "storage/recovery/recorder.hpp"

namespace ledge::editor {

class Backups {
public:
    using Path = std::filesystem::path;

    Backups(const Path& state_folder, const Document& document, JobQueue& jobs, const Listener& listener,
            std::function<void()> wake);

    /// Records the document if it has changed.
    void record();
    /// Tells the listener if recording has stopped working.
    void report_failure();

    /// Call it when the project in `folder` has been opened, saved or read again.
    void start_from_saved(const std::optional<Path>& folder);

    /// Call it before the document is saved, and let the save wait for the result.
    [[nodiscard]] std::shared_future<void> announce_save();

    /// The project has been closed on purpose, and its unsaved work with it.
    void forget() { recorder_.discard(); }

    /// Runs `task` on another thread once the project as it is now would survive a crash.
    void when_safe(std::function<void()> task) { recorder_.when_safe(std::move(task)); }

    const Path recovery_folder;
    const Path versions_folder;

private:
    [[nodiscard]] recovery::RecordKind record_kind() const;
    void keep_version(const Path& folder);

    const Document& document_;
    JobQueue& jobs_;
    const Listener& listener_;
    recovery::Recorder recorder_;
    std::uint64_t noted_revision_ = 0;
    std::uint64_t starts_ = 0;
    bool save_announced_ = false; ///< The folder may then hold something other than the saved snapshot.
};

} // namespace ledge::editor
