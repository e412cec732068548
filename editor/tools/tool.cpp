#include "tools/tool.hpp"

namespace ledge::editor {

CellRect previewed_cells(const Layer& layer, const Pointer& pointer) {
    constexpr int beyond_view = 256;
    constexpr int from_pointer = 384;
    const CellPoint place = layer.cell_at(pointer.position);
    return layer.cells_in(pointer.in_view).grown(beyond_view).clipped_to(spanning(place, place).grown(from_pointer));
}

void outline_cells(const Layer& layer, const CellSet& cells, WorldRect in_view, MarkStyle style, Marks& marks) {
    // Past this many runs the cells are specks, and their outlines would only hide the level.
    constexpr std::size_t most_runs = 4000;
    const CellSet shown = cells.clipped_to(CellSet(layer.cells_in(in_view).grown(1).clipped_to(cells.bounds())));
    if (shown.runs().size() > most_runs) {
        marks.frames.push_back({to_world(layer.pixels_of(shown.bounds())), style});
        return;
    }
    for (const CellPoint side : {CellPoint{0, -1}, {0, 1}, {-1, 0}, {1, 0}}) {
        for (const CellRect& strip : shown.without(shown.moved(CellPoint{} - side)).rectangles()) {
            const WorldRect area = to_world(layer.pixels_of(strip));
            marks.lines.push_back({{side.x > 0 ? area.right() : area.x, side.y > 0 ? area.bottom() : area.y},
                                   {side.x < 0 ? area.x : area.right(), side.y < 0 ? area.y : area.bottom()},
                                   style});
        }
    }
}

} // namespace ledge::editor
