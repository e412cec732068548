// How slow work reports its progress and learns that it should stop.
#pragma once

#include <atomic>
#include <exception>

namespace ledge::editor {

/// Unwinds a piece of work that was cancelled. It is not an Error, because nothing went wrong.
struct Cancelled : std::exception {};

class Progress {
public:
    /// Records how much is done, from 0 to 1. Throws Cancelled if the work should stop.
    void report(double fraction) {
        fraction_ = fraction;
        if (cancelled_) {
            throw Cancelled();
        }
    }

    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool cancelled() const { return cancelled_; }
    [[nodiscard]] double fraction() const { return fraction_; }

private:
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace ledge::editor
