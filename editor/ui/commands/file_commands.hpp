// Creating, opening, saving, importing and exporting, with the dialogs and background jobs that each takes.
#pragma once

#include "jobs/job_queue.hpp"
#include "ui/dialogs/file_dialog.hpp"
#include "ui/preferences.hpp"
#include "ui/session.hpp"

namespace ledge::editor {

class FileCommands {
public:
    using Path = std::filesystem::path;

    FileCommands(Session& session, Dialogs& dialogs, JobQueue& jobs, Preferences& preferences)
        : session_(session), dialogs_(dialogs), jobs_(jobs), preferences_(preferences) {}

    // Each of these asks before it drops unsaved work, and leaves the open project as it is if it fails.
    void new_from_template();
    void new_from_sheet(const Path& image);
    /// A project; or else an image or a level of another format, which is added to the open project if there is one.
    void open(const Path& path);
    void open_copy(const Path& sample);
    void close_project(Dialog::Outcome then = {});

    void save(Dialog::Outcome then = {});
    void save_as(Dialog::Outcome then = {});
    /// Asks where to only the first time, or if `ask` is set.
    void export_levels(bool ask);
    void import(const Path& file);
    void add_sheet(const Path& image);
    void slice_again();

    /// Opens the file browser where it was last used.
    void browse(FileRequest request);

    /// Notes the open project, and where the designer is in it, among the recent ones.
    void remember_project();

private:
    void show_failure(const std::string& title, const std::string& message);
    /// Runs `work` in the background while editing waits.
    void run_blocking(std::string title, std::string failure_title, Job::Work work);
    void unless_work_is_lost(Dialog::Outcome proceed);
    void adopt(Project project, std::optional<Path> folder);
    void save_to(const Path& folder, Dialog::Outcome then);
    void export_to(const Path& folder);
    void with_sheet(const Path& file, std::function<void(Shared<Image>, Slicing)> use);

    Session& session_;
    Dialogs& dialogs_;
    JobQueue& jobs_;
    Preferences& preferences_;
    std::optional<Path> browsed_;
};

} // namespace ledge::editor
