#include "storage/recovery/recorder.hpp"

namespace ledge::editor::recovery {

Recorder::Recorder(std::filesystem::path root, std::function<void()> wake)
    : store_(std::move(root)),
      wake_(std::move(wake)),
      thread_([this](const std::stop_token& stop) { keep_working(stop); }) {}

void Recorder::start_from(std::optional<std::filesystem::path> folder, Project saved, RecordKind kind, Project current,
                          EditBase base) {
    add({[this, folder = std::move(folder), saved = std::move(saved)] { store_.start_from(folder, saved); },
         State{kind, std::move(current), std::move(base)}});
}

void Recorder::use_copy(std::filesystem::path version) {
    add({[this, version = std::move(version)] { store_.use_copy(version); }});
}

void Recorder::note(RecordKind kind, Project project, EditBase base) {
    add({nullptr, State{kind, std::move(project), std::move(base)}});
}

void Recorder::when_safe(std::function<void()> task) {
    add({[this, task = std::move(task)] { when_safe_.push_back(task); }});
}

std::shared_future<void> Recorder::caught_up() {
    const auto promise = std::make_shared<std::promise<void>>();
    std::shared_future<void> future = promise->get_future();
    add({[promise] { promise->set_value(); }});
    return future;
}

void Recorder::discard() {
    add({[this] {
        unwritten_.reset();
        when_safe_.clear();
        store_.discard();
    }});
}

std::string Recorder::take_failure() {
    const std::lock_guard lock(mutex_);
    return std::exchange(failure_, {});
}

void Recorder::add(Order order) {
    const std::lock_guard lock(mutex_);
    const bool replaces = !order.task && !orders_.empty() && orders_.back().state &&
                          orders_.back().state->kind != RecordKind::being_saved;
    if (replaces) {
        orders_.back().state = std::move(order.state);
    } else {
        orders_.push_back(std::move(order));
    }
    ordered_.notify_one();
}

void Recorder::keep_working(const std::stop_token& stop) {
    // The pause makes one record of the many edits of a dragged slider.
    constexpr std::chrono::milliseconds between_records(100);
    constexpr std::chrono::seconds between_attempts(1);
    const auto has_orders = [this] { return !orders_.empty(); };
    std::unique_lock lock(mutex_);
    while (has_orders() || !stop.stop_requested()) {
        if (unwritten_) {
            ordered_.wait_for(lock, stop, between_attempts, has_orders);
        } else {
            ordered_.wait(lock, stop, has_orders);
        }
        Order order;
        if (has_orders()) {
            order = std::move(orders_.front());
            orders_.pop_front();
        }
        lock.unlock();
        carry_out(std::move(order));
        lock.lock();
        ordered_.wait_for(lock, stop, between_records,
                          [&] { return has_orders() && (orders_.size() > 1 || orders_.front().task); });
    }
}

void Recorder::carry_out(Order order) {
    try {
        if (order.state) {
            unwritten_ = std::move(order.state);
        }
        if (order.task) {
            order.task();
        }
        if (unwritten_) {
            store_.record(unwritten_->kind, unwritten_->project, unwritten_->base);
            unwritten_.reset();
        }
        failing_ = false;
        for (const std::function<void()>& task : std::exchange(when_safe_, {})) {
            task();
        }
    } catch (const std::exception& failure) {
        if (!std::exchange(failing_, true)) {
            const std::lock_guard lock(mutex_);
            failure_ = failure.what();
            wake_();
        }
    }
}

} // namespace ledge::editor::recovery
