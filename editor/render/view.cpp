#include "render/view.hpp"

#include <vector>

namespace ledge::editor {
namespace {

/// From here up, pixels of uneven size would show.
constexpr double even_zoom = 1;

const std::vector<double>& zoom_steps() {
    static const std::vector<double> steps = [] {
        constexpr int smallest_power = -12;
        std::vector<double> list;
        for (int power = smallest_power; power < 0; ++power) {
            for (const double step : {1.0, 1.25, 1.5, 1.75}) {
                list.push_back(std::ldexp(step, power));
            }
        }
        list.insert(list.end(), {1, 1.25, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 48, 64});
        return list;
    }();
    return steps;
}

/// Where the level's origin lies on the screen. It is a whole pixel, so that panning never changes how art looks.
WorldPoint screen_origin(const View& view) {
    return {std::round(view.screen.x + view.screen.width / 2.0 - view.center.x * view.zoom),
            std::round(view.screen.y + view.screen.height / 2.0 - view.center.y * view.zoom)};
}

} // namespace

ScreenPoint View::to_screen(WorldPoint point) const {
    const WorldPoint origin = screen_origin(*this);
    return {static_cast<float>(origin.x + std::floor(point.x * zoom + 0.5)),
            static_cast<float>(origin.y + std::floor(point.y * zoom + 0.5))};
}

ScreenRect View::to_screen(WorldRect rect) const {
    const ScreenPoint first = to_screen(rect.origin());
    const ScreenPoint last = to_screen(WorldPoint{rect.right(), rect.bottom()});
    return {first.x, first.y, last.x - first.x, last.y - first.y};
}

WorldPoint View::from_screen(ScreenPoint point) const {
    const WorldPoint origin = screen_origin(*this);
    return {(point.x - origin.x) / zoom, (point.y - origin.y) / zoom};
}

WorldRect View::visible() const {
    const WorldPoint first = from_screen(screen.origin());
    return {first.x, first.y, screen.width / zoom, screen.height / zoom};
}

void View::pan(ScreenPoint by) {
    center = center - WorldPoint{by.x / zoom, by.y / zoom};
}

void View::zoom_at(ScreenPoint anchor, double new_zoom) {
    const ScreenPoint from_middle = anchor - screen.center();
    const double change = 1 / zoom - 1 / new_zoom;
    center = center + WorldPoint{from_middle.x * change, from_middle.y * change};
    zoom = new_zoom;
}

void View::fit(WorldRect area, float margin) {
    const double exact = std::min((screen.width - 2 * margin) / std::max(area.width, 1.0),
                                  (screen.height - 2 * margin) / std::max(area.height, 1.0));
    const auto larger = std::upper_bound(zoom_steps().begin() + 1, zoom_steps().end(), exact);
    zoom = exact > zoom_steps().front() && exact < even_zoom ? exact : *(larger - 1);
    center = area.center();
}

double stepped_zoom(double zoom, int steps) {
    const std::vector<double>& all = zoom_steps();
    const auto from = steps > 0 ? std::upper_bound(all.begin(), all.end(), zoom) - all.begin() - 1
                                : std::lower_bound(all.begin(), all.end(), zoom) - all.begin();
    return all[std::clamp<std::ptrdiff_t>(from + steps, 0, std::ssize(all) - 1)];
}

} // namespace ledge::editor
