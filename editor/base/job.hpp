// Slow work on a thread of its own, whose result is handed back on the thread that started it.
#pragma once

#include "base/progress.hpp"

#include <functional>
#include <future>
#include <memory>
#include <thread>

namespace ledge::editor {

/// It does one piece of work at a time, and can be started again.
class Job {
public:
    /// What to do with the result. It runs in poll(), so it may touch the editor's state.
    using Completion = std::function<void()>;
    /// Runs in the background, so it must own everything that it reads: give it a snapshot.
    using Work = std::function<Completion(Progress&)>;

    /// `wake` is called from the job's thread each time that work has ended.
    explicit Job(std::function<void()> wake) : wake_(std::move(wake)) {}
    /// Cancels the work and waits for it.
    ~Job() { cancel(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// The job must not be busy. Null is no work.
    void start(Work work);
    /// If the work has ended, runs its completion or throws what it threw. Cancelled work does neither.
    void poll();

    /// From start() until the poll() that finds the work ended.
    [[nodiscard]] bool busy() const { return result_.valid(); }
    [[nodiscard]] double fraction() const { return progress_->fraction(); }
    void cancel() { progress_->cancel(); }
    /// Returns once poll() would leave the job free.
    void wait() const;

private:
    std::function<void()> wake_;
    std::unique_ptr<Progress> progress_ = std::make_unique<Progress>();
    std::future<Completion> result_;
    std::jthread thread_;
};

} // namespace ledge::editor
