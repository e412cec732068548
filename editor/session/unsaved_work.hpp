// Finds the work that editors left in the recovery store when they ended without closing their project.
#pragma once

#include "base/progress.hpp"
#include "edit/kept_edits.hpp"
#include "platform/disk.hpp"
#include "platform/folder_guard.hpp"
#include "storage/project_watcher.hpp"

namespace ledge::editor::recovery {

struct UnsavedWork {
    std::filesystem::path store;
    std::string name;
    std::optional<std::filesystem::path> folder; ///< None if the project was never saved.
    FileTime time;                               ///< Of the last edit.
    std::string read_error;
};

/// Newest first. It passes over the stores of running editors, and removes those that hold nothing unsaved.
std::vector<UnsavedWork> find_unsaved_work(const std::filesystem::path& root);

struct RecoveredWork {
    Project project;
    EditBase base;
    std::optional<OpenedProject> on_disk; ///< None if the project was never saved, or its folder cannot be read now.
    std::string folder_error;             ///< Why it cannot.
    std::size_t conflicts = 0;            ///< With what was changed on disk since.
    std::shared_ptr<FolderGuard> claim;   ///< Keeps other editors from offering the same work.
};

/// The result does not depend on the store, which stays. Throws Error.
RecoveredWork recover(const UnsavedWork& work, Progress& progress);

void discard_unsaved_work(const UnsavedWork& work);

} // namespace ledge::editor::recovery
