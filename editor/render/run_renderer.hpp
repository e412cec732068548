// Turns what a play-test shows into a draw list: the rooms in view as they are now, and the actors in them.
#pragma once

#include "play/play_test.hpp"
#include "render/level_renderer.hpp"

namespace ledge::editor {

class RunRenderer {
public:
    explicit RunRenderer(TileArt& art) : art_(art) {}

    /// `camera` is what the game shows, and `view` is that or more.
    DrawList draw(const PlayTest& play, WorldRect camera, const View& view, ShapesShown shapes);

private:
    TileArt& art_;
    std::map<Id, Overview> overviews_; ///< Of the rooms in view.
};

} // namespace ledge::editor
