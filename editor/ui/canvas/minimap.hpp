// The whole level in small, with a frame around what the canvas shows. A click or a drag moves the canvas there.
#pragma once

#include "render/level_renderer.hpp"
#include "ui/editor.hpp"

namespace ledge::editor {

class Minimap {
public:
    explicit Minimap(TileArt& art) : renderer_(art) {}

    void draw(Editor& editor);

private:
    LevelRenderer renderer_;
};

} // namespace ledge::editor
