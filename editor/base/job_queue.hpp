// Runs jobs one after another, so that a save, an export and a close happen in the order in which they were asked for.
#pragma once

#include "base/job.hpp"

#include <deque>
#include <string>

namespace ledge::editor {

class JobQueue {
public:
    /// Called on the owner's thread with the message of what went wrong. Where there is none, poll() throws.
    using OnFailure = std::function<void(const std::string&)>;

    struct Request {
        std::string title; ///< Such as "Saving".
        /// Called on the owner's thread when the job's turn comes, to take its snapshot. Null is no work.
        std::function<Job::Work()> prepare;
        OnFailure on_failure;
        /// Whether editing must wait, because the result replaces what is being edited.
        bool blocks = false;
    };

    /// `wake` is called from a job's thread when it has ended.
    explicit JobQueue(std::function<void()> wake) : job_(std::move(wake)) {}

    void add(Request request) { waiting_.push_back(std::move(request)); }
    /// Ahead of those that wait, for a job that has to go on in another.
    void add_next(Request request) { waiting_.push_front(std::move(request)); }
    /// For work that needs no snapshot, and that editing waits for.
    void add_blocking(std::string title, OnFailure on_failure, Job::Work work);
    /// Calls `task` on the owner's thread when its turn comes. Editing waits until then.
    void when_reached(OnFailure on_failure, std::function<void()> task);

    /// Finishes the job that has ended and starts the next. Returns whether it did either.
    bool poll();

    /// That of the job that is running. Empty if none is.
    [[nodiscard]] std::string title() const { return job_.busy() ? current_.title : ""; }
    [[nodiscard]] double fraction() const { return job_.fraction(); }
    void cancel() { job_.cancel(); }
    void wait() const { job_.wait(); }
    [[nodiscard]] bool busy() const { return job_.busy() || !waiting_.empty(); }
    [[nodiscard]] bool blocking() const;

private:
    std::deque<Request> waiting_;
    Request current_;
    Job job_;
};

} // namespace ledge::editor
