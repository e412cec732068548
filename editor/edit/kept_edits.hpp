// Unsaved edits as they were made, kept so that they can be made again on whatever the project's files come to hold.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// The edits made between two changes on disk.
struct KeptEdits {
    std::shared_ptr<const KeptEdits> earlier; ///< Those that are to be made first, if any.
    Lazy<Project> before;
    Lazy<Project> after;
};

/// Kept edits, and what they make of the files as those are now. Further edits start from there.
struct ReplayedEdits {
    std::shared_ptr<const KeptEdits> edits;
    Lazy<Project> result;
};

/// Null where no unsaved edit is older than the last change on disk, so that edits start from the saved project.
using EditBase = std::shared_ptr<const ReplayedEdits>;

/// `last` and those before it, oldest first.
inline std::vector<const KeptEdits*> in_order(const KeptEdits* last) {
    std::vector<const KeptEdits*> all;
    for (; last != nullptr; last = last->earlier.get()) {
        all.insert(all.begin(), last);
    }
    return all;
}

} // namespace ledge::editor
