// The play-test's picture, which takes the canvas or lies beside it.
#pragma once

#include "render/run_renderer.hpp"
#include "ui/kit/viewport.hpp"
#include "ui/overlays/overlays.hpp"

namespace ledge::editor {

class PlayView {
public:
    explicit PlayView(TileArt& art) : art_(art), renderer_(art) {}

    /// Draws through the run's own framing.
    void draw(const Project& project, const PlayState& state, const Preferences& preferences);
    /// Fills the current panel, where the wheel zooms and the mouse does not edit.
    void draw_beside(const Project& project, PlayState& state, const Preferences& preferences);

private:
    TileArt& art_;
    RunRenderer renderer_;
    Viewport viewport_;
    PlayDetails details_;
};

} // namespace ledge::editor
