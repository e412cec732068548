#include "ui/panels/entity_marks.hpp"

#include "tools/path_edits.hpp"
#include "tools/path_tool.hpp"
#include "ui/kit/viewport.hpp"

#include <unordered_set>

namespace ledge::editor {
namespace {

constexpr Color path_shadow = Color::rgb(0x11131a, 170);
/// With tiles smaller than this on the screen, marks would hide the level, so only the selection has them.
constexpr double smallest_marked_tile = 6;

void draw_arrow_head(ScreenPoint from, ScreenPoint to, Color color) {
    const ScreenPoint along = to - from;
    const float length = std::hypot(along.x, along.y);
    const float size = scaled(5);
    if (length < 8 * size) {
        return;
    }
    const ScreenPoint forward{along.x / length * size, along.y / length * size};
    const ScreenPoint aside{-forward.y, forward.x};
    const ScreenPoint middle{from.x + along.x / 2, from.y + along.y / 2};
    draw_triangle(middle + forward, middle - forward + aside, middle - forward - aside, color);
}

void draw_waypoint(ScreenPoint center, std::size_t index, bool selected) {
    const float radius = scaled(8);
    draw_disc(center, radius + scaled(1), path_shadow);
    draw_disc(center, radius, selected ? white : colors().accent);
    draw_text(ScreenRect{center.x, center.y}.grown(2 * radius), std::to_string(index + 1), colors().on_accent,
              Align::center, Font::small);
}

void draw_path(const View& view, const Entity& entity, const EntityType& type, bool selected,
               const Workspace& workspace) {
    constexpr double unselected_opacity = 0.7;
    std::vector<ScreenPoint> points;
    ScreenRect bounds;
    for (const Point point : path_points(entity)) {
        points.push_back(view.to_screen(path_handle(entity, type, point)));
        bounds = bounds.joined(ScreenRect{points.back().x, points.back().y}.grown(scaled(12)));
    }
    if (!bounds.overlaps(view.screen)) {
        return;
    }
    const Color color = selected ? colors().accent : white.faded(unselected_opacity);
    const std::size_t segments = points.size() - (entity.path.mode == PathMode::loop ? 0 : 1);
    for (std::size_t index = 0; index < segments; ++index) {
        const ScreenPoint to = points[(index + 1) % points.size()];
        draw_line(points[index], to, path_shadow.faded(selected ? 1 : unselected_opacity / 2),
                  scaled(selected ? 4 : 3));
        draw_line(points[index], to, color, scaled(selected ? 2 : 1));
        draw_arrow_head(points[index], to, color);
    }
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (selected && workspace.tool() == ToolKind::path) {
            draw_waypoint(points[index], index, workspace.selected_waypoint == index);
        } else if (index > 0) {
            draw_disc(points[index], scaled(3), color);
        }
    }
}

} // namespace

void draw_entity_marks(const View& view, const Project& project, const Level& level, const Workspace& workspace) {
    const std::unordered_set<Id, IdHash> selection(workspace.selected_entities.begin(),
                                                   workspace.selected_entities.end());
    const bool marks_all = view.zoom * level.tile_size.height >= smallest_marked_tile;
    Marks marks;
    for (const Layer& layer : level.layers) {
        for (const Entity& entity : layer.entities) {
            const bool selected = selection.contains(entity.id);
            if (!layer.visible || (!selected && !marks_all)) {
                continue;
            }
            const EntityType& type = project.type_of(entity);
            const WorldRect area = to_world(bounds_of(entity, type));
            if (selected || !entity.path.waypoints.empty()) {
                draw_path(view, entity, type, selected, workspace);
            }
            if (selected) {
                marks.frames.push_back({area, MarkStyle::selection});
            } else if (type.role == Role::player_start && area.overlaps(view.visible())) {
                draw_tag({view.to_screen(area).center().x, view.to_screen(area).y - scaled(6)}, "Start");
            }
        }
    }
    draw_marks(view, marks);
}

} // namespace ledge::editor
