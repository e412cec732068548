// What the level and the tileset canvas share: a viewport that drives the toolbox.
#pragma once

#include "ui/editor.hpp"
#include "ui/kit/viewport.hpp"

namespace ledge::editor {

/// Fills the panel with the editor's view of `subject`, and hands the pointer to the tools.
/// Returns the pointer while it is over the canvas.
std::optional<Pointer> run_canvas_tools(Viewport& viewport, Editor& editor, Rect subject);

/// A few lines in the middle of the panel, for when there is nothing to show.
void draw_empty_canvas(std::string_view title, std::string_view text);

} // namespace ledge::editor
