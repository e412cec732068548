// The canvas of the tileset view: the sheet, its tile types and their collision shapes.
#pragma once

#include "ui/canvas/canvas_tools.hpp"
#include "ui/canvas/sheet_picture.hpp"
#include "ui/kit/viewport.hpp"
#include "ui/preferences.hpp"

namespace ledge::editor {

class SheetCanvas {
public:
    explicit SheetCanvas(TileArt& art) : art_(art) {}

    /// Returns the pointer while it is over the canvas.
    std::optional<Pointer> draw(const ToolCanvas& canvas, const Preferences& preferences);

private:
    /// The mask tools bring their tile close, and leaving them shows the whole sheet again.
    void follow_tool(const Workspace& workspace, Framing& framing);

    TileArt& art_;
    SheetPicture picture_;
    Viewport viewport_;
    bool painted_mask_ = false;
};

/// The outline of each slot of a slicing, over a sheet of that size.
void draw_slicing(const View& view, const Slicing& slicing, Size sheet, Color color);

} // namespace ledge::editor
