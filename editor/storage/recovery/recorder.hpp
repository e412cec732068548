// Keeps the open project's unsaved work in the recovery store, from a thread of its own.
#pragma once

#include "storage/recovery/store.hpp"

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

namespace ledge::editor::recovery {

/// Every call only queues a snapshot. What is queued is written before the destructor returns, and what was written
/// stays until discard().
class Recorder {
public:
    /// `wake` is called from the thread when there is a failure to take.
    Recorder(std::filesystem::path root, std::function<void()> wake);

    /// See Store. `current` is the state at this moment.
    void start_from(std::optional<std::filesystem::path> folder, Project saved, RecordKind kind, Project current,
                    EditBase base = nullptr);
    void use_copy(std::filesystem::path version);

    /// Of several states that wait, only the newest is written.
    void note(RecordKind kind, Project project, EditBase base = nullptr);

    /// Runs `task` on the thread once everything that is queued is safe on the disk.
    void when_safe(std::function<void()> task);

    /// Ready when everything that is queued has been tried.
    [[nodiscard]] std::shared_future<void> caught_up();

    void discard();

    /// Why recording does not work, once for each time that it stops working. It is tried again every second.
    std::string take_failure();

private:
    struct State {
        RecordKind kind;
        Project project;
        EditBase base;
    };
    /// The task runs first, and then the state is written.
    struct Order {
        std::function<void()> task;
        std::optional<State> state;
    };

    void add(Order order);
    void keep_working(const std::stop_token& stop);
    void carry_out(Order order);

    // These belong to the thread.
    Store store_;
    std::optional<State> unwritten_;
    std::vector<std::function<void()>> when_safe_;
    bool failing_ = false;

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable_any ordered_;
    std::deque<Order> orders_;
    std::string failure_;
    std::jthread thread_;
};

} // namespace ledge::editor::recovery
