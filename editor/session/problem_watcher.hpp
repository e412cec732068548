// Keeps the list of problems up to date, in the background and only while the designer pauses.
#pragma once

#include "base/job.hpp"
#include "play/problems.hpp"
#include "tools/workspace.hpp"

#include <chrono>
#include <set>

namespace ledge::editor {

class ProblemWatcher {
public:
    explicit ProblemWatcher(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Call it every frame. Of a large project, only the levels that have been open are checked until the list has
    /// been `shown`. Returns the time after which to call it again, if a check is waiting for a pause.
    std::optional<std::chrono::duration<double>> follow(const Workspace& workspace,
                                                        const std::optional<std::filesystem::path>& folder, bool shown);

    /// They are run after Ledge's own, from the next check on, which is then due.
    void use(OwnChecks checks);

    /// Whether the list is of the project as it was at the last call.
    [[nodiscard]] bool current() const { return !due_ && !job_.busy(); }
    [[nodiscard]] bool has_result() const { return has_result_; }
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    [[nodiscard]] ProblemCount count() const { return count_; }
    /// Whether some levels of the project have not been checked yet.
    [[nodiscard]] bool partial() const { return partial_; }

private:
    using Clock = std::chrono::steady_clock;

    void start(const Project& project);
    void take(std::vector<Problem> problems);

    std::vector<Problem> problems_;
    ProblemCount count_;
    bool has_result_ = false;
    bool partial_ = true;

    /// No edit tells that a missing file has come, so from then on the next frame looks again.
    Clock::time_point files_stale_ = Clock::time_point::max();

    std::optional<std::filesystem::path> folder_;
    std::set<Id> opened_;
    bool wants_all_ = false;
    std::uint64_t seen_revision_ = 0;
    /// When the next check starts. None while nothing has changed.
    std::optional<Clock::time_point> due_ = Clock::time_point();
    OwnChecks own_checks_;
    ProblemFinder finder_; ///< The job's alone, while it is busy.
    Job job_;
};

} // namespace ledge::editor
