// An area that shows a level or a sheet: it pans and zooms, and hands on every pointer sample in that space.
#pragma once

#include "tools/tool.hpp"
#include "ui/kit/widgets.hpp"

namespace ledge::editor {

struct ViewportEvent {
    enum class Kind : std::uint8_t { press, drag, release, cancel };

    Kind kind = Kind::press;
    Pointer pointer;
    bool secondary = false;
};

struct ViewportInput {
    std::vector<ViewportEvent> events;
    std::optional<Pointer> pointer; ///< While it is over the area, or dragging from it.
};

struct ViewportOptions {
    bool space_pans = true;
    bool wheel_scrolls = false; ///< Then Ctrl with the wheel zooms.
};

class Viewport {
public:
    /// Takes up `view.screen`, which must start at the window's cursor.
    ViewportInput interact(std::string_view name, View& view, ViewportOptions options = {});

private:
    void on_button(const InputEvent& event, const View& view, bool hovered, bool pans, ViewportInput& input);
    void on_wheel(const InputEvent& event, View& view, bool scrolls);

    std::optional<Button> held_;
    bool panning_ = false;
    ScreenPoint last_position_;
    float wheel_rest_ = 0; ///< The part of a notch that a touchpad has sent so far.
};

/// That of a Pointer in this view.
double reach_in(const View& view);

/// Keeps `content` in view: centred on an axis where it fits, and otherwise with no gap at either end.
void confine(View& view, WorldRect content);

/// Thin bars along the edges that show which part of `content` is in view, if not all of it is.
void draw_scroll_hints(const View& view, WorldRect content);

/// The lines between cells, fading out as the cells get small.
void draw_grid(const View& view, Rect area, Size cell_size, Color color);
void draw_grid(const View& view, const GridGeometry& grid, Color color);

void draw_marks(const View& view, const Marks& marks);

} // namespace ledge::editor
