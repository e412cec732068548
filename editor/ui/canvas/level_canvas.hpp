// The canvas that shows the open level, for editing and for play, and its minimap.
#pragma once

#include "ui/actions.hpp"
#include "ui/canvas/canvas_tools.hpp"
#include "ui/canvas/neighbour_view.hpp"
#include "ui/canvas/play_view.hpp"
#include "ui/overlays/check_marks.hpp"
#include "ui/overlays/logic_marks.hpp"

namespace ledge::editor {

class LevelCanvas {
public:
    explicit LevelCanvas(TileArt& art) : art_(art), renderer_(art) {}

    /// Returns the pointer while it is over the canvas.
    std::optional<Pointer> draw(const ToolCanvas& canvas, const Navigator& navigator, Actions& actions,
                                const LevelOverlays& overlays);

private:
    void draw_editing(const ToolCanvas& canvas, const LevelOverlays& overlays, const std::optional<Pointer>& pointer);

    TileArt& art_;
    LevelRenderer renderer_;
    NeighbourView neighbours_{art_};
    PlayView play_view_{art_};
    RunMarks run_marks_;
    TesterMarks tester_marks_;
    FixClicks fix_clicks_;
    LogicMarks logic_marks_;
    PathMarks path_marks_{art_};
    Viewport viewport_;
};

/// The whole level in small, with a frame around what the canvas shows. A click or a drag moves the canvas there.
void draw_minimap(const Workspace& workspace, LevelRenderer& renderer, View& canvas);

} // namespace ledge::editor
