// What the canvas shows of runs: the ghost of the last one, the solver's findings, and jump arcs.
#pragma once

#include "session/background_check.hpp"
#include "tools/tool.hpp"
#include "ui/preferences.hpp"
#include "ui/view_state.hpp"

namespace ledge::editor {

/// What decides the marks over the open level.
struct LevelOverlays {
    const Preferences& preferences;
    const CanvasState& canvas;
    const PlayState& play;
    const LevelVerdict* findings = nullptr; ///< While the Check tab is open.
};

class RunMarks {
public:
    /// Over the level as it is being edited.
    void draw(const View& view, const Workspace& workspace, const LevelOverlays& overlays,
              const std::optional<Pointer>& pointer);

private:
    void draw_ghost(const View& view, const Workspace& workspace, const Shared<Run>& run);

    Worlds worlds_;
    Shared<Run> traced_run_;
    Project traced_project_;
    Trail ghost_;
};

} // namespace ledge::editor
