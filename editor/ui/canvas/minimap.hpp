// The whole level in small, with a frame around what the canvas shows. A click or a drag moves the canvas there.
#pragma once

#include "render/scene.hpp"
#include "ui/session.hpp"

namespace ledge::editor {

class Minimap {
public:
    explicit Minimap(TileArt& art) : scene_(art) {}

    void draw(Session& session);

private:
    Scene scene_;
};

} // namespace ledge::editor
