// The canvas of the tileset view: the sheet, its tile types and their collision shapes.
#pragma once

#include "ui/canvas/sheet_picture.hpp"
#include "ui/editor.hpp"
#include "ui/kit/viewport.hpp"
#include "ui/preferences.hpp"

namespace ledge::editor {

class SheetCanvas {
public:
    explicit SheetCanvas(TileArt& art) : art_(art) {}

    void draw(Editor& editor, const Preferences& preferences);

private:
    TileArt& art_;
    SheetPicture picture_;
    Viewport viewport_;
};

/// The outline of each slot of a slicing, over a sheet of that size.
void draw_slicing(const View& view, const Slicing& slicing, Size sheet, Color color);

} // namespace ledge::editor
