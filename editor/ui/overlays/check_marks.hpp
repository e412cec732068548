// What the check draws over a level and over the world, and the fixes that a click paints.
#pragma once

#include "session/background_check.hpp"
#include "ui/canvas/canvas_tools.hpp"

namespace ledge::editor {

/// Of a fix's ghost tiles and its row in the Check panel.
Color fix_color(std::size_t index);

/// One undo step.
void perform_fix(const Performer& perform, Id level, const Fix& fix);

/// The route, the reach, the findings, the obstacle and the fixes of the open level.
void draw_level_findings(const View& view, const Workspace& workspace, const GameVerdict& verdict,
                         const std::optional<Pointer>& pointer);

/// The route, the order of pickups, and what each level of the shown floor needs.
void draw_world_findings(const View& view, const Workspace& workspace, const GameVerdict& verdict);

/// Tells a click on a fix's ghost tile from a stroke that begins there.
class FixClicks {
public:
    /// Whether the event is not for the tools. `verdict` is null while no fixes show.
    bool takes(const ToolCanvas& canvas, const GameVerdict* verdict, const ViewportEvent& event);

private:
    std::optional<ViewportEvent> press_;
};

} // namespace ledge::editor
