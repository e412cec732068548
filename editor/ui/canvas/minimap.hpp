// The whole level in small, with a frame around what the canvas shows. A click or a drag moves the canvas there.
#pragma once

#include "render/level_renderer.hpp"
#include "tools/workspace.hpp"

namespace ledge::editor {

class Minimap {
public:
    explicit Minimap(TileArt& art) : renderer_(art) {}

    void draw(const Workspace& workspace, View& canvas);

private:
    LevelRenderer renderer_;
};

} // namespace ledge::editor
