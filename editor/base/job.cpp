#include "base/job.hpp"

#include <utility>

namespace ledge::editor {

void Job::start(Work work) {
    if (!work) {
        return;
    }
    progress_ = std::make_unique<Progress>();
    std::packaged_task<Completion(Progress&)> task(std::move(work));
    result_ = task.get_future();
    thread_ = std::jthread([this, task = std::move(task)]() mutable {
        task(*progress_);
        wake_();
    });
}

void Job::poll() {
    if (!busy() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return;
    }
    Completion completion;
    try {
        completion = result_.get();
    } catch (const Cancelled&) {
        return;
    } catch (...) {
        // The thread shares the failure by a count that ThreadSanitizer cannot see.
        thread_.join();
        throw;
    }
    if (completion) {
        completion();
    }
}

void Job::wait() const {
    if (busy()) {
        result_.wait();
    }
}

} // namespace ledge::editor
