// What the level and the tileset canvas share: a viewport that drives the toolbox.
#pragma once

#include "ui/kit/viewport.hpp"
#include "ui/session.hpp"

namespace ledge::editor {

/// Fills the panel with the session's view of `subject`, and hands the pointer to the tools.
/// Returns the pointer while it is over the canvas.
std::optional<Pointer> run_canvas_tools(Viewport& viewport, Session& session, Rect subject);

/// A few lines in the middle of the panel, for when there is nothing to show.
void draw_empty_canvas(std::string_view title, std::string_view text);

} // namespace ledge::editor
