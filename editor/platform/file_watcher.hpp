// Looks at files again and again on a thread of its own, since a slow disk must not hold up the editor.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace ledge::editor {

class FileWatcher {
public:
    /// What to do about a change. It runs in poll().
    using Reaction = std::function<void()>;
    /// Runs on the watcher's thread, and returns null if it finds nothing new.
    using Look = std::function<Reaction()>;

    /// `wake` is called from that thread when poll() has something to do.
    FileWatcher(std::chrono::milliseconds between_looks, std::function<void()> wake);

    /// Goes on with this look in place of the last, starting at once. Null stops it.
    void watch(Look look);
    void poll();

private:
    void keep_looking(const std::stop_token& stop);

    std::chrono::milliseconds between_looks_;
    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable_any look_replaced_;
    std::optional<Look> next_look_;
    std::vector<Reaction> reactions_;
    std::jthread thread_{[this](const std::stop_token& stop) { keep_looking(stop); }};
};

} // namespace ledge::editor
