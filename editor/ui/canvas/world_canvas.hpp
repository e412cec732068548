// The canvas of the World view: the levels of one floor as pictures, which the world's tool arranges.
#pragma once

#include "session/background_check.hpp"
#include "session/world/chart_watcher.hpp"
#include "ui/actions.hpp"
#include "ui/canvas/canvas_tools.hpp"
#include "ui/canvas/world_marks.hpp"
#include "ui/level_thumbnails.hpp"
#include "ui/overlays/tester_marks.hpp"

namespace ledge::editor {

class WorldCanvas {
public:
    explicit WorldCanvas(const std::function<void()>& wake) : thumbnails_(wake), chart_(wake) {}

    /// Returns the pointer while it is over the canvas. `findings` may be null.
    std::optional<Pointer> draw(const ToolCanvas& canvas, Actions& actions, const GameVerdict* findings,
                                const TesterOverlay& testers);

private:
    void aim(const Workspace& workspace, Framing& framing);
    void on_event(const ToolCanvas& canvas, Actions& actions, const ViewportEvent& event);
    void draw_pictures(const std::vector<ShownLevel>& levels, const View& view, double opacity) const;
    void draw_world(const Workspace& workspace, const View& view, Id hovered, const GameVerdict* findings,
                    const TesterOverlay& testers);

    Viewport viewport_;
    LevelThumbnails thumbnails_;
    ChartWatcher chart_;
    Id shown_level_;                ///< The view follows when another becomes the open one.
    Id pressed_level_;              ///< Under the last press.
    bool menu_is_of_level_ = false; ///< The context menu was opened on a level, and not beside one.
};

} // namespace ledge::editor
