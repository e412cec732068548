#include "app/input_queue.hpp"

namespace ledge::editor {
namespace {

/// A dialog opens in the frame after its shortcut, is measured in the next, and then gives a field the keyboard.
constexpr int frames_for_a_dialog_to_open = 4;

} // namespace

std::vector<InputEvent> InputQueue::take_frame() {
    std::vector<InputEvent> frame;
    if (frames_to_settle_ > 0) {
        --frames_to_settle_;
        return frame;
    }
    const auto take_while = [&](InputEvent::Kind kind) {
        for (; !events_.empty() && events_.front().kind == kind; events_.pop_front()) {
            frame.push_back(std::move(events_.front()));
        }
    };
    take_while(InputEvent::Kind::move);
    if (frame.empty() && !events_.empty()) {
        frame.push_back(std::move(events_.front()));
        events_.pop_front();
        take_while(InputEvent::Kind::text);
        const InputEvent& event = frame.front();
        const bool is_key = event.kind == InputEvent::Kind::key;
        const bool opens_nothing = event.kind == InputEvent::Kind::wheel || (is_key && !event.down);
        // A held key repeats dozens of times a second, and its release must not wait behind those.
        frames_to_settle_ = is_key && event.repeat ? 0 : opens_nothing ? 1 : frames_for_a_dialog_to_open;
    }
    return frame;
}

} // namespace ledge::editor
