// Runs jobs one after another, so that a save, an export and a close happen in the order in which they were asked for.
#pragma once

#include "base/job.hpp"

#include <deque>
#include <memory>

namespace ledge::editor {

class JobQueue {
public:
    struct Request {
        std::string title; ///< Such as "Saving".
        /// Called on the owner's thread when the job's turn comes, to take its snapshot.
        std::function<Job::Work()> prepare;
        /// Called on the owner's thread with the message of what went wrong.
        std::function<void(const std::string&)> on_failure;
        /// Whether editing must wait, because the result replaces what is being edited.
        bool blocks = false;
    };

    /// `wake` is called from a job's thread when it has ended.
    explicit JobQueue(std::function<void()> wake) : wake_(std::move(wake)) {}

    void add(Request request) { waiting_.push_back(std::move(request)); }

    /// Finishes the job that has ended and starts the next. Call it every frame.
    void poll();

    /// Null if none is running.
    [[nodiscard]] Job* running() const { return running_.get(); }
    [[nodiscard]] bool busy() const { return running_ != nullptr || !waiting_.empty(); }
    [[nodiscard]] bool blocking() const;

private:
    std::function<void()> wake_;
    std::deque<Request> waiting_;
    Request current_;
    std::unique_ptr<Job> running_;
};

} // namespace ledge::editor
