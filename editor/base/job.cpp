#include "base/job.hpp"

#include <utility>

namespace ledge::editor {

Job::Job(std::string title, Work work, std::function<void()> wake) : title_(std::move(title)) {
    thread_ = std::thread([this, work = std::move(work), wake = std::move(wake)] {
        try {
            completion_ = work(progress_);
        } catch (const Cancelled&) {
            completion_ = nullptr;
        } catch (...) {
            failure_ = std::current_exception();
        }
        ended_ = true;
        wake();
    });
}

Job::~Job() {
    cancel();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void Job::finish() {
    if (thread_.joinable()) {
        thread_.join();
    }
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    if (completion_) {
        std::exchange(completion_, nullptr)();
    }
}

} // namespace ledge::editor
