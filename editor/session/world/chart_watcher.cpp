#include "session/world/chart_watcher.hpp"

namespace ledge::editor {

void ChartWatcher::follow(const Workspace& workspace) {
    job_.poll();
    if (job_.busy()) {
        return;
    }
    const auto is_ready = [](const Shared<LevelEntry>& entry) { return entry->content.ready(); };
    const std::pair now(workspace.document.revision(),
                        std::ranges::count_if(*workspace.project().levels.shared(), is_ready));
    if (std::exchange(charted_, now) != now) {
        job_.start([this, project = workspace.project()](Progress& progress) {
            return [this, chart = charter_.chart(project, progress)]() mutable { chart_ = std::move(chart); };
        });
    }
}

} // namespace ledge::editor
