// What the level and the tileset canvas share: a viewport that drives the toolbox.
#pragma once

#include "tools/toolbox.hpp"
#include "ui/kit/viewport.hpp"
#include "ui/view_state.hpp"

namespace ledge::editor {

struct ToolCanvas {
    Workspace& workspace;
    Toolbox& toolbox;
    Framing& framing;
    Performer perform;
};

/// Shows what the tool has to say. If it fails, its drag is rolled back.
void hand_to_tools(const ToolCanvas& canvas, const ViewportEvent& event);

/// Fills the panel with a view of `subject`, and hands the tools each event that is not `taken` by something else.
/// Returns the pointer while it is over the canvas.
std::optional<Pointer> run_canvas_tools(Viewport& viewport, const ToolCanvas& canvas, Rect subject, bool space_pans,
                                        const std::function<bool(const ViewportEvent&)>& taken = {});

/// A few lines in the middle of the panel, for when there is nothing to show.
void draw_empty_canvas(std::string_view title, std::string_view text);

} // namespace ledge::editor
