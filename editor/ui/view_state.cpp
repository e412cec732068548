#include "ui/view_state.hpp"

#include <algorithm>

namespace ledge::editor {

void PlayState::advance(double seconds) {
    View& view = framing.view;
    test->advance(seconds, {view.screen.width / view.zoom, view.screen.height / view.zoom});
    view.center = test->camera_center();
}

void PlayState::stop() {
    if (test && !is_testers) {
        Run run = test->run();
        run.inputs.resize(test->position());
        if (std::ranges::any_of(run.inputs, [](Input input) { return input != Input{}; })) {
            last_run = Shared(std::move(run));
        }
    }
    test.reset();
    is_testers = false;
}

} // namespace ledge::editor
