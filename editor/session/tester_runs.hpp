// The testers' runs that are open. They are played in the background, and are no part of the project.
#pragma once

#include "base/job.hpp"
#include "play/testers/tally.hpp"
#include "play/testers/tester_run.hpp"

namespace ledge::editor {

/// A run keeps what was found when it was played, so an edit only changes how it is marked and where it is drawn.
class TesterRuns {
public:
    /// `wake` is called from another thread when `follow` has something new.
    explicit TesterRuns(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Files, and folders of them. A file that is open already is read again. Throws Error for an unusable folder.
    void open(const std::vector<std::filesystem::path>& paths, const Project& project);
    void close(const std::filesystem::path& file);
    void close_all();

    /// Call it every frame; it never waits.
    void follow(const Project& project);
    /// Returns once all is of this project.
    void wait_until_current(const Project& project);
    [[nodiscard]] bool busy() const { return job_.busy() || is_behind_; }

    /// In the order of their names.
    [[nodiscard]] const std::vector<TesterRun>& runs() const { return runs_; }
    [[nodiscard]] const RunTally& tally() const { return *tally_; }

private:
    void note_new_list();
    void start();

    std::vector<TesterRun> runs_;
    Shared<RunTally> tally_;
    Shared<Project> project_;
    bool is_behind_ = false;   ///< There is work that no job has begun.
    bool list_is_new_ = false; ///< The running job is of an earlier one.
    VersionedGame game_;       ///< The job's alone, while it is busy.
    Job job_;
};

} // namespace ledge::editor
