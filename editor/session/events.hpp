// How a session hands back results: a Reply to whoever asked, and an Event for what may also happen unasked.
#pragma once

#include "base/job_queue.hpp"
#include "session/export_target.hpp"

#include <set>
#include <variant>

namespace ledge::editor {

/// One of the two is called from Session::poll(), or neither if the work is cancelled.
template <class... Values>
struct Reply {
    std::function<void(const Values&...)> on_success;
    JobQueue::OnFailure on_failure; ///< Without it, poll() throws the failure.

    void succeed(const Values&... values) const {
        if (on_success) {
            on_success(values...);
        }
    }
};

namespace event {

/// The project is about to be closed or replaced, and can still be looked at.
struct Closing {};
/// Another project is open now, or none.
struct Replaced {};
struct Saved {
    std::set<std::string> not_copied; ///< Unreadable files, which a new folder lacks.
};
struct Exported {
    std::size_t levels = 0;
};
/// What another program did to the files has been taken in.
struct Reloaded {
    bool merged = false;           ///< With unsaved work.
    std::size_t conflicts = 0;     ///< Between the two.
    bool brings_conflicts = false; ///< The files themselves hold some.
};
struct ImageReloaded {
    std::string key;
    bool is_redrawn = false; ///< At another scale.
};
struct Failed {
    enum class Task : std::uint8_t { exporting, reading_changes, following_files, recording_work, keeping_version };
    Task task;
    std::string cause;
};

} // namespace event

using Event = std::variant<event::Closing, event::Replaced, event::Saved, event::Exported, event::Reloaded,
                           event::ImageReloaded, event::Failed>;
/// Called on the session's own thread, at the moment of the event.
using Listener = std::function<void(const Event&)>;

inline JobQueue::OnFailure failure_event(const Listener& listener, event::Failed::Task task) {
    return [&listener, task](const std::string& cause) { listener(event::Failed{task, cause}); };
}

} // namespace ledge::editor
