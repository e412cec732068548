// Makes kept edits again on another state of the project's files, as a rebase does with commits.
#pragma once

#include "edit/document.hpp"

namespace ledge::editor {

/// `earlier`, followed by the edits from `before` to `after` if there are any.
std::shared_ptr<const KeptEdits> keep_edits(std::shared_ptr<const KeptEdits> earlier, const Project& before,
                                            const Project& after);

class EditReplay {
public:
    explicit EditReplay(Project on_disk) : on_disk_(std::move(on_disk)) {}

    /// The step that these edits lead to. Nothing is merged until its project is asked for.
    Document::Step step_after(const std::shared_ptr<const KeptEdits>& edits, Document::Step step);

private:
    Lazy<Project> on_disk_;
    std::map<std::shared_ptr<const KeptEdits>, Lazy<Project>> results_; ///< Steps share their earlier edits.
};

/// How many conflicts `merged` holds that are neither in the files nor in what was `shown` before.
std::size_t count_new_conflicts(const Project& merged, const Project& on_disk, const Project& shown);

} // namespace ledge::editor
