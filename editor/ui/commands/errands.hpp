// What commands do besides editing: ask for a file, wait for slow work, and report a failure.
#pragma once

#include "base/job_queue.hpp"
#include "ui/dialogs/file_dialog.hpp"
#include "ui/editor.hpp"

namespace ledge::editor {

class Errands {
public:
    Errands(const Editor& editor, Dialogs& open_dialogs, JobQueue& job_queue)
        : dialogs(open_dialogs), jobs(job_queue), editor_(editor) {}

    Dialogs& dialogs;
    JobQueue& jobs;

    /// Opens the file browser where it was last used, unless the request says where.
    void browse(FileRequest request);

    /// Runs `work` in the background while editing waits.
    void run_blocking(std::string title, std::string failure_title, Job::Work work);

    void show_failure(const std::string& title, const std::string& message);

private:
    const Editor& editor_;
    std::optional<std::filesystem::path> browsed_;
};

} // namespace ledge::editor
