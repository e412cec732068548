#include "ui/kit/viewport.hpp"

#include "base/limits.hpp"
#include "model/grid_geometry.hpp"

namespace ledge::editor {
namespace {

Pointer pointer_in(const View& view, ScreenPoint position, Modifiers modifiers) {
    constexpr double farthest = limits::coordinate;
    const WorldPoint place = view.from_screen(position + ScreenPoint{0.5F, 0.5F});
    return {{std::clamp(place.x, -farthest, farthest), std::clamp(place.y, -farthest, farthest)},
            modifiers.shift,
            modifiers.control,
            modifiers.alt,
            reach_in(view),
            view.visible()};
}

Color mark_color(MarkStyle style) {
    const std::array all{white, colors().accent, colors().danger};
    return all[static_cast<std::size_t>(style)];
}

} // namespace

void Viewport::on_button(const InputEvent& event, const View& view, bool hovered, bool pans, ViewportInput& input) {
    const Pointer pointer = pointer_in(view, event.position, event.modifiers);
    if (event.down && hovered && !held_) {
        held_ = event.button;
        panning_ = pans || event.button == Button::middle;
        if (!panning_) {
            input.events.push_back({ViewportEvent::Kind::press, pointer, event.button == Button::right});
        }
    } else if (!event.down && held_ == event.button) {
        if (!panning_) {
            input.events.push_back({ViewportEvent::Kind::release, pointer, event.button == Button::right});
        }
        held_.reset();
        panning_ = false;
    }
}

void Viewport::on_wheel(const InputEvent& event, View& view, bool scrolls) {
    const float stride = scaled(48);
    if (event.modifiers.shift) {
        view.pan({event.wheel.y * stride, 0});
    } else if (scrolls && !event.modifiers.control) {
        view.pan({event.wheel.x * stride, event.wheel.y * stride});
    } else {
        wheel_rest_ += event.wheel.y;
        const auto notches = static_cast<int>(wheel_rest_);
        wheel_rest_ -= static_cast<float>(notches);
        view.pan({event.wheel.x * stride, 0});
        if (notches != 0) {
            view.zoom_at(event.position, stepped_zoom(view.zoom, notches));
        }
    }
}

ViewportInput Viewport::interact(std::string_view name, View& view, ViewportOptions options) {
    constexpr ImGuiButtonFlags any_button =
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle;
    const IdScope scope(name);
    ImGui::InvisibleButton("viewport", {std::max(view.screen.width, 1.0F), std::max(view.screen.height, 1.0F)},
                           any_button);
    name_item(name);
    const bool hovered = ImGui::IsItemHovered();
    const bool pans = options.space_pans && ui().space_held;
    ViewportInput input;
    for (const InputEvent& event : ui().events) {
        if (event.kind == InputEvent::Kind::button) {
            on_button(event, view, hovered, pans, input);
        } else if (event.kind == InputEvent::Kind::wheel && hovered) {
            on_wheel(event, view, options.wheel_scrolls);
        } else if (panning_) {
            view.pan(event.position - last_position_);
        } else if (held_) {
            input.events.push_back({ViewportEvent::Kind::drag, pointer_in(view, event.position, event.modifiers)});
        }
        last_position_ = event.position;
    }
    if (held_ && !ImGui::IsMouseDown(static_cast<int>(*held_))) {
        // The button came up while this area was not being drawn.
        input.events.push_back({ViewportEvent::Kind::cancel});
        *this = {};
    }
    if (panning_ || (hovered && pans && !held_)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    } else if (hovered || held_) {
        input.pointer = pointer_in(view, ui().pointer, ui().modifiers);
    }
    return input;
}

double reach_in(const View& view) {
    return scaled(4) / view.zoom;
}

void confine(View& view, WorldRect content) {
    const auto along = [](double center, double start, double length, double shown) {
        return length <= shown ? start + length / 2 : std::clamp(center, start + shown / 2, start + length - shown / 2);
    };
    view.center = {along(view.center.x, content.x, content.width, view.screen.width / view.zoom),
                   along(view.center.y, content.y, content.height, view.screen.height / view.zoom)};
}

void draw_scroll_hints(const View& view, WorldRect content) {
    const WorldRect shown = view.visible().clipped(content);
    const ScreenRect& screen = view.screen;
    const float thickness = scaled(3);
    const auto share = [](double part, double whole) { return static_cast<float>(part / whole); };
    if ((content.width - shown.width) * view.zoom > 2) {
        fill_rect({screen.x + screen.width * share(shown.x - content.x, content.width), screen.bottom(),
                   screen.width * share(shown.width, content.width), thickness},
                  colors().muted, thickness);
    }
    if ((content.height - shown.height) * view.zoom > 2) {
        fill_rect({screen.right(), screen.y + screen.height * share(shown.y - content.y, content.height), thickness,
                   screen.height * share(shown.height, content.height)},
                  colors().muted, thickness);
    }
}

void draw_grid(const View& view, const GridGeometry& grid, Color color) {
    if (grid.is_orthogonal()) {
        draw_grid(view, grid.block_box(grid.size), grid.cell_size, color);
        return;
    }
    // Each staggered cell takes lines of its own.
    const double smallest = scaled(grid.shape.is_staggered() ? 12 : 6);
    const double side = view.zoom * std::min(grid.cell_size.width, grid.cell_size.height);
    const CellRect cells = grid.cells_in(view.visible()).clipped({0, 0, grid.size.width, grid.size.height});
    if (side < smallest || cells.empty()) {
        return;
    }
    color = color.faded(std::min(1.0, side / (2 * smallest)));
    const std::vector<Point> corners = grid.lattice().outline();
    const auto draw = [&](Point from, Point to) {
        draw_line(view.to_screen(to_world(from)), view.to_screen(to_world(to)), color, 1);
    };
    const auto vertex = [&](CellPoint place, std::size_t corner) {
        return grid.cell_box(place).origin() + corners[corner];
    };
    if (!grid.shape.is_staggered()) {
        for (int x = cells.x; x <= cells.right(); ++x) {
            draw(vertex({x, cells.y}, 0), vertex({x, cells.bottom()}, 0));
        }
        for (int y = cells.y; y <= cells.bottom(); ++y) {
            draw(vertex({cells.x, y}, 0), vertex({cells.right(), y}, 0));
        }
        return;
    }
    const std::vector<CellPoint> steps = grid.steps();
    CellSet(cells).for_each([&](CellPoint place) {
        for (std::size_t index = 0; index < steps.size(); ++index) {
            if (index < steps.size() / 2 || !cells.contains(grid.beside(place, steps[index]))) {
                draw(vertex(place, index), vertex(place, (index + 1) % steps.size()));
            }
        }
    });
}

void draw_grid(const View& view, Rect area, Size cell_size, Color color) {
    const double smallest = scaled(6);
    const double side = view.zoom * std::min(cell_size.width, cell_size.height);
    if (side < smallest) {
        return;
    }
    color = color.faded(std::min(1.0, side / (3 * smallest)));
    const ScreenRect screen = view.to_screen(area).clipped(view.screen);
    const WorldRect shown = view.visible().clipped(to_world(area));
    const GridGeometry grid{cell_size, area.origin()};
    const Rect first = grid.cell_box(grid.cell_at(shown.origin()));
    DrawList lines;
    for (int x = first.right(); x < shown.right(); x += cell_size.width) {
        lines.fill({view.to_screen(to_world(Point{x, 0})).x, screen.y, 1, screen.height}, color);
    }
    for (int y = first.bottom(); y < shown.bottom(); y += cell_size.height) {
        lines.fill({screen.x, view.to_screen(to_world(Point{0, y})).y, screen.width, 1}, color);
    }
    draw_art(std::move(lines));
}

void draw_marks(const View& view, const Marks& marks) {
    constexpr Color shadow = Color::rgb(0x000000, 130);
    const float pen = std::max(1.0F, std::floor(1.5F * ui().theme.scale));
    DrawList frames;
    for (const Marks::Frame& frame : marks.frames) {
        const float thickness = frame.style == MarkStyle::selection ? pen + 1 : pen;
        const ScreenRect area = view.to_screen(frame.area);
        if (!frame.area.empty() && area.grown(thickness).overlaps(view.screen)) {
            frames.frame(area.grown(thickness + 1), 1, shadow);
            frames.frame(area.grown(thickness), thickness, mark_color(frame.style));
        }
    }
    draw_art(std::move(frames));
    for (const Marks::Line& line : marks.lines) {
        draw_line(view.to_screen(line.from), view.to_screen(line.to), shadow, pen + 3);
        draw_line(view.to_screen(line.from), view.to_screen(line.to), mark_color(line.style), pen + 1);
    }
    for (const Marks::Frame& frame : marks.frames) {
        if (!frame.label.empty()) {
            const ScreenRect area = view.to_screen(frame.area);
            draw_tag({area.center().x, area.y - scaled(6)}, frame.label);
        }
    }
}

} // namespace ledge::editor
