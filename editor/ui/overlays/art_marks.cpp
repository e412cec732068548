#include "ui/overlays/art_marks.hpp"

#include <cmath>

namespace ledge::editor {

void draw_path_line(const View& view, const std::vector<WorldPoint>& points, Color color) {
    const ScreenRect near = view.screen.grown(view.screen.height);
    std::vector<std::pair<ScreenPoint, ScreenPoint>> segments;
    ScreenPoint from = points.empty() ? ScreenPoint{} : view.to_screen(points.front());
    for (const WorldPoint& point : points) {
        const ScreenPoint to = view.to_screen(point);
        if (std::hypot(to.x - from.x, to.y - from.y) >= scaled(4) || &point == &points.back()) {
            if (near.contains(to)) {
                segments.emplace_back(from, to);
            }
            from = to;
        }
    }
    for (const auto& [ink, width] : {std::pair{mark_shadow, scaled(4)}, {color, scaled(2)}}) {
        for (const auto& [first, last] : segments) {
            draw_line(first, last, ink, width);
        }
    }
}

void draw_badge(ScreenPoint center, Icon icon, Color color) {
    draw_disc(center, scaled(11), mark_shadow);
    draw_icon(ScreenRect{center.x, center.y}.grown(scaled(10)), icon, color);
}

} // namespace ledge::editor
