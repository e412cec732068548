#include "base/job_queue.hpp"

#include <algorithm>

namespace ledge::editor {

void JobQueue::poll() {
    try {
        if (running_ && running_->ended()) {
            const std::unique_ptr<Job> ended = std::move(running_);
            ended->finish();
        }
        if (!running_ && !waiting_.empty()) {
            current_ = std::move(waiting_.front());
            waiting_.pop_front();
            running_ = std::make_unique<Job>(current_.title, current_.prepare(), wake_);
        }
    } catch (const std::exception& failure) {
        current_.on_failure(failure.what());
    }
}

bool JobQueue::blocking() const {
    return (running_ && current_.blocks) ||
           std::any_of(waiting_.begin(), waiting_.end(), [](const Request& request) { return request.blocks; });
}

} // namespace ledge::editor
