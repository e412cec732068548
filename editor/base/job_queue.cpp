#include "base/job_queue.hpp"

#include "base/error.hpp"

#include <algorithm>

namespace ledge::editor {

void JobQueue::add_blocking(std::string title, OnFailure on_failure, Job::Work work) {
    add({std::move(title), [work = std::move(work)] { return work; }, std::move(on_failure), true});
}

void JobQueue::when_reached(OnFailure on_failure, std::function<void()> task) {
    const auto prepare = [task = std::move(task)] {
        task();
        return Job::Work();
    };
    add({"Waiting", prepare, std::move(on_failure), true});
}

bool JobQueue::poll() {
    if (!busy()) {
        return false;
    }
    try {
        job_.poll();
        if (job_.busy()) {
            return false;
        }
        while (!job_.busy() && !waiting_.empty()) {
            current_ = std::move(waiting_.front());
            waiting_.pop_front();
            job_.start(current_.prepare());
        }
    } catch (const std::exception& failure) {
        if (!current_.on_failure) {
            throw;
        }
        current_.on_failure(message_of(failure));
    }
    return true;
}

bool JobQueue::blocking() const {
    return (job_.busy() && current_.blocks) ||
           std::any_of(waiting_.begin(), waiting_.end(), [](const Request& request) { return request.blocks; });
}

} // namespace ledge::editor
