#include "ui/canvas/minimap.hpp"

#include "ui/kit/widgets.hpp"

#include <limits>

namespace ledge::editor {

void Minimap::draw(const Workspace& workspace, View& canvas) {
    panel_title("Minimap");
    const Level* level = workspace.level();
    const ScreenRect area = free_area();
    if (level == nullptr || area.empty()) {
        return;
    }
    const WorldRect bounds = to_world(level->bounds());
    const View view{area, bounds.center(), std::min(area.width / bounds.width, area.height / bounds.height)};
    if (hit_area("Map", {area.width, area.height}).held) {
        canvas.center = view.from_screen(ui().pointer);
    }
    const ClipScope clip(view.to_screen(bounds));
    draw_art(renderer_.draw(workspace.project(), *level, view,
                            {.entities = false,
                             .shapes = ShapesShown::collision_layers,
                             .smallest_detailed_cell = std::numeric_limits<double>::infinity()}));
    outline_rect(view.to_screen(canvas.visible().clipped(bounds)), colors().accent, scaled(1));
}

} // namespace ledge::editor
