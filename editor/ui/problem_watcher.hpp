// Keeps the list of problems up to date, in the background and only while the designer pauses.
#pragma once

#include "base/job.hpp"
#include "play/problems.hpp"
#include "tools/workspace.hpp"

#include <set>

namespace ledge::editor {

class ProblemWatcher {
public:
    explicit ProblemWatcher(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// Call it every frame. Of a large project, only the levels that have been open are checked until the list has
    /// been `shown`.
    void follow(const Workspace& workspace, bool shown);

    [[nodiscard]] bool has_result() const { return has_result_; }
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    [[nodiscard]] ProblemCount count() const { return count_; }
    /// Whether some levels of the project have not been checked yet.
    [[nodiscard]] bool partial() const { return partial_; }

private:
    void start(const Project& project);
    void finish();
    void take(std::vector<Problem> problems);

    std::function<void()> wake_;
    std::vector<Problem> problems_;
    ProblemCount count_;
    bool has_result_ = false;
    bool partial_ = true;

    std::set<Id> opened_;
    bool wants_all_ = false;
    std::uint64_t seen_revision_ = 0;
    std::optional<double> due_ = 0; ///< When the next check starts. None while nothing has changed.
    ProblemFinder finder_;          ///< The job's alone, while there is one.
    std::optional<Job> job_;
};

} // namespace ledge::editor
