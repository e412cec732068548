// Takes what another program did to a project's files into the open project and its history.
#pragma once

#include "base/progress.hpp"
#include "edit/document.hpp"
#include "storage/project_watcher.hpp"

namespace ledge::editor {

struct OutsideChanges {
    OpenedProject on_disk;
    /// The history with those changes in every step, so that undo never takes them back. It is empty if the files
    /// say what they said before.
    std::vector<Document::Step> steps;
    std::size_t conflicts = 0;     ///< New ones, between those changes and the unsaved work.
    bool brings_conflicts = false; ///< The files themselves hold some, as after a `git merge` that stopped.
};

/// The step at `position` is the one that is shown. Throws Error if the project cannot be opened any more, or a file
/// with unsaved edits cannot be read.
OutsideChanges read_outside_changes(const std::filesystem::path& folder, const OpenedProject& known,
                                    const std::vector<Document::Step>& steps, std::size_t position, Progress& progress);

} // namespace ledge::editor
