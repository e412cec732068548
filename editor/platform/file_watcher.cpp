#include "platform/file_watcher.hpp"

#include <utility>

namespace ledge::editor {

FileWatcher::FileWatcher(std::chrono::milliseconds between_looks, std::function<void()> wake)
    : between_looks_(between_looks), wake_(std::move(wake)) {}

void FileWatcher::watch(Look look) {
    const std::lock_guard lock(mutex_);
    next_look_ = std::move(look);
    look_replaced_.notify_one();
}

void FileWatcher::poll() {
    std::unique_lock lock(mutex_);
    const std::vector<Reaction> reactions = std::exchange(reactions_, {});
    lock.unlock();
    for (const Reaction& react : reactions) {
        react();
    }
}

void FileWatcher::keep_looking(const std::stop_token& stop) {
    Look look;
    while (!stop.stop_requested()) {
        Reaction reaction = look ? look() : nullptr;
        std::unique_lock lock(mutex_);
        if (reaction) {
            reactions_.push_back(std::move(reaction));
            wake_();
        }
        if (look_replaced_.wait_for(lock, stop, between_looks_, [this] { return next_look_.has_value(); })) {
            look = *std::exchange(next_look_, std::nullopt);
        }
    }
}

} // namespace ledge::editor
