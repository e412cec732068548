// Slow work on a thread of its own, whose result is handed back on the thread that started it.
#pragma once

#include "base/progress.hpp"

#include <functional>
#include <string>
#include <thread>

namespace ledge::editor {

class Job {
public:
    /// What to do with the result. It runs in finish(), so it may touch the editor's state.
    using Completion = std::function<void()>;
    /// Runs in the background, so it must own everything that it reads: give it a snapshot.
    using Work = std::function<Completion(Progress&)>;

    /// `wake` is called from the job's thread when the work has ended.
    Job(std::string title, Work work, std::function<void()> wake);
    /// Cancels the work and waits for it.
    ~Job();
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    [[nodiscard]] const std::string& title() const { return title_; }
    [[nodiscard]] double fraction() const { return progress_.fraction(); }
    [[nodiscard]] bool ended() const { return ended_; }
    void cancel() { progress_.cancel(); }

    /// Waits for the work, then runs its completion or throws what the work threw. Cancelled work does neither.
    void finish();

private:
    std::string title_;
    Progress progress_;
    Completion completion_;
    std::exception_ptr failure_;
    std::atomic<bool> ended_ = false;
    std::thread thread_;
};

} // namespace ledge::editor
