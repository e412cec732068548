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

/// Fills the panel with a view of `subject`, and hands the pointer to the tools.
/// Returns the pointer while it is over the canvas.
std::optional<Pointer> run_canvas_tools(Viewport& viewport, const ToolCanvas& canvas, Rect subject, bool space_pans);

/// A few lines in the middle of the panel, for when there is nothing to show.
void draw_empty_canvas(std::string_view title, std::string_view text);

} // namespace ledge::editor
