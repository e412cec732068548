// Keeps what is needed to get work back: the unsaved edits of the open project, and its earlier saved versions.
#pragma once

#include "storage/recovery/recorder.hpp"
#include "ui/commands/errands.hpp"

namespace ledge::editor {

class Safekeeper {
public:
    using Path = std::filesystem::path;

    /// `folder` is Ledge's own, outside any project.
    Safekeeper(Editor& editor, Errands& errands, const Path& folder, std::function<void()> wake);

    /// Call it every frame, after the edits.
    void follow();

    /// Call it when a project has been opened, saved or read again.
    void start_from_saved();

    /// Call it before that snapshot is saved, and let the save wait for the result.
    [[nodiscard]] std::shared_future<void> announce_save(const Project& snapshot);

    /// The project has been closed on purpose, and its unsaved work with it.
    void forget() { recorder_.discard(); }

    /// Runs `task` on another thread once the project as it is now would survive a crash.
    void when_safe(std::function<void()> task) { recorder_.when_safe(std::move(task)); }

    const Path recovery_folder;
    const Path versions_folder;

private:
    [[nodiscard]] recovery::RecordKind record_kind() const;
    void keep_version();

    Editor& editor_;
    Errands& errands_;
    recovery::Recorder recorder_;
    std::uint64_t noted_revision_ = 0;
    std::uint64_t starts_ = 0;
    bool save_announced_ = false; ///< The folder may then hold something other than the saved snapshot.
};

} // namespace ledge::editor
