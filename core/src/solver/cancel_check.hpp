// Lets the caller end a search from within any of its loops.
#pragma once

#include <functional>

namespace ledge::detail {

/// Thrown by CancelCheck, and caught before it leaves `solve`.
struct SearchCancelled {};

class CancelCheck {
public:
    explicit CancelCheck(std::function<bool()> cancelled) : cancelled_(std::move(cancelled)) {}

    /// To be called for each piece of work of about a microsecond.
    void poll() {
        if (++calls_ % calls_between_questions == 0 && cancelled_ && cancelled_()) {
            throw SearchCancelled{};
        }
    }

private:
    static constexpr unsigned calls_between_questions = 256;

    std::function<bool()> cancelled_;
    unsigned calls_ = 0;
};

} // namespace ledge::detail
