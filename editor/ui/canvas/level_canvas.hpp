// The canvas that shows the open level, for editing and for play.
#pragma once

#include "render/level_renderer.hpp"
#include "ui/canvas/canvas_tools.hpp"
#include "ui/canvas/play_view.hpp"
#include "ui/kit/viewport.hpp"
#include "ui/overlays/entity_marks.hpp"
#include "ui/overlays/run_marks.hpp"

namespace ledge::editor {

class LevelCanvas {
public:
    explicit LevelCanvas(TileArt& art) : art_(art), renderer_(art), entity_marks_(art) {}

    /// Returns the pointer while it is over the canvas.
    std::optional<Pointer> draw(const ToolCanvas& canvas, const LevelOverlays& overlays);

private:
    void draw_editing(const ToolCanvas& canvas, const LevelOverlays& overlays, const std::optional<Pointer>& pointer);

    TileArt& art_;
    LevelRenderer renderer_;
    PlayView play_view_{art_};
    RunMarks run_marks_;
    EntityMarks entity_marks_;
    Viewport viewport_;
};

} // namespace ledge::editor
