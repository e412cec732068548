// Keeps input events in order and spreads them over frames. Dear ImGui looks at each key and button once a frame, so
// two changes in one frame would lose a click or a keystroke.
#pragma once

#include "ui/input.hpp"

#include <deque>

namespace ledge::editor {

class InputQueue {
public:
    void push(InputEvent event) { events_.push_back(std::move(event)); }

    /// The events for one frame: any number of pointer moves, or else one other event, with the text that it typed.
    std::vector<InputEvent> take_frame();

    /// Whether more frames are needed before all input has had its effect.
    [[nodiscard]] bool pending() const { return !events_.empty() || frames_to_settle_ > 0; }

private:
    std::deque<InputEvent> events_;
    int frames_to_settle_ = 0;
};

} // namespace ledge::editor
