#include "tools/cells/ruler_tool.hpp"

#include <fmt/core.h>

namespace ledge::editor {

Press RulerTool::press(Workspace& /*workspace*/, const Pointer& pointer) {
    from_ = pointer.position;
    to_ = pointer.position;
    return {.drags = true};
}

std::string RulerTool::reading(const Level& level) const {
    const GridGeometry grid = level.geometry();
    const CellPoint travel = grid.cell_at(to_) - grid.cell_at(*from_);
    return fmt::format("{} across, {} {}, {:.1f} apart", std::abs(travel.x), std::abs(travel.y),
                       travel.y < 0 ? "up" : "down", std::hypot(travel.x, travel.y));
}

void RulerTool::mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const {
    const GridGeometry grid = workspace.level()->geometry();
    const auto cell = [&](WorldPoint point) { return to_world(grid.cell_box(grid.cell_at(point))); };
    marks.frames.push_back({cell(pointer.position)});
    if (from_) {
        marks.frames.push_back({cell(*from_), MarkStyle::selection});
        marks.frames.push_back({cell(to_), MarkStyle::selection, reading(*workspace.level())});
        marks.lines.push_back({cell(*from_).center(), cell(to_).center(), MarkStyle::selection});
    }
}

std::string RulerTool::hint(const Workspace& workspace) const {
    return from_ && workspace.level() != nullptr ? "In tiles: " + reading(*workspace.level())
                                                 : "Drag: measure in tiles";
}

} // namespace ledge::editor
