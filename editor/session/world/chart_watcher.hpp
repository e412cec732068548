// Keeps the chart of the world up to date in the background, so that a frame only has to draw it.
#pragma once

#include "base/job.hpp"
#include "session/world/world_chart.hpp"
#include "tools/workspace.hpp"

namespace ledge::editor {

class ChartWatcher {
public:
    explicit ChartWatcher(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Call it every frame. It starts again when the project has changed, or more of its levels have been loaded.
    void follow(const Workspace& workspace);

    /// The last one made, which may be of an earlier state of the project.
    [[nodiscard]] const WorldChart& chart() const { return chart_; }
    [[nodiscard]] bool busy() const { return job_.busy(); }

private:
    WorldChart chart_;
    std::optional<std::pair<std::uint64_t, std::ptrdiff_t>> charted_; ///< The revision, and the levels then loaded.
    WorldCharter charter_;                                            ///< The job's alone, while it is busy.
    Job job_;
};

} // namespace ledge::editor
