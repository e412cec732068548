// What the World view draws under and over the levels' pictures. Each function costs little for what is out of view.
#pragma once

#include "session/world/world_chart.hpp"
#include "ui/kit/drawing.hpp"

namespace ledge::editor {

/// A level that is in view.
struct ShownLevel {
    const LevelEntry* entry = nullptr;
    ScreenRect area;
    bool selected = false;
    bool hovered = false;
};

/// Where the view is looking.
struct ChartView {
    const Project& project;
    const View& view;
    int floor = 0;
    Id open; ///< What starts or ends in the open level, or in the hovered one, stands out.
    Id hovered;
};

void draw_world_grid(const View& view, Size grid);
void draw_level_frames(const View& view, const std::vector<ShownLevel>& levels);
void draw_resize_handles(ScreenRect area);

/// Openings, overlaps, the arrows of doors, and the lines from keys to locks.
void draw_connections(const WorldChart& chart, const ChartView& shown);
void draw_things(const WorldChart& chart, const ChartView& shown);

/// A name is left out where it would not be legible or would cover another. The last level has the first choice.
void draw_level_names(const View& view, const std::vector<ShownLevel>& levels);

} // namespace ledge::editor
