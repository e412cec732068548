// The rooms around the open level on its canvas: dimmed, with guides to line a stroke up with them, and a click to
// enter.
#pragma once

#include "model/joins.hpp"
#include "render/level_renderer.hpp"
#include "ui/canvas/canvas_tools.hpp"
#include "ui/navigator.hpp"

namespace ledge::editor {

class NeighbourView {
public:
    explicit NeighbourView(TileArt& art) : art_(art) {}

    /// Whether the event is a click on a neighbour, which the tools must then not get.
    bool takes(const Workspace& workspace, const ViewportEvent& event);
    /// Opens the neighbour that was clicked, if one was. Call it once the canvas is drawn.
    void follow_click(const Navigator& navigator);

    /// Draws those in view from `project`, which may be a preview. `grid` is the colour of the open level's grid, which
    /// carries on over them.
    void draw(const Project& project, const Workspace& workspace, const View& view, const RenderOptions& options,
              std::optional<Color> grid);
    /// Carries the row and the column of the pointer over them, or marks the one that a click would open.
    void draw_guides(const Workspace& workspace, const View& view, const Pointer& pointer,
                     const std::optional<Neighbour>& hovered) const;

private:
    TileArt& art_;
    std::vector<Neighbour> shown_;
    std::map<Id, LevelRenderer> renderers_; ///< One for each of those, as its caches suit one level.
    std::optional<Neighbour> clicked_;
    bool just_entered_ = false; ///< The last press opened a neighbour.
};

} // namespace ledge::editor
