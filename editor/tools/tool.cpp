#include "tools/tool.hpp"

namespace ledge::editor {

CellRect previewed_cells(const Layer& layer, const Pointer& pointer) {
    constexpr int beyond_view = 256;
    constexpr int from_pointer = 384;
    const CellPoint place = layer.geometry().cell_at(pointer.position);
    return layer.geometry()
        .cells_in(pointer.in_view)
        .grown(beyond_view)
        .clipped(spanning(place, place).grown(from_pointer));
}

CellRect cells_to_show(const Layer& layer, CellRect area, std::size_t layers, const Pointer& pointer) {
    constexpr std::int64_t most_cells_in_view = 1 << 19;
    // Enough for large tiles and terrain at the edge of the view to look as they will.
    constexpr int beyond_view = 16;
    const auto cells_in = [layers](CellRect part) {
        return std::int64_t{part.width} * part.height * static_cast<std::int64_t>(layers);
    };
    if (cells_in(area) <= few_cells) {
        return area;
    }
    const CellRect in_view = area.clipped(layer.geometry().cells_in(pointer.in_view).grown(beyond_view));
    return cells_in(in_view) <= most_cells_in_view ? in_view : CellRect{};
}

void outline_cells(const Layer& layer, const CellSet& cells, WorldRect in_view, MarkStyle style, Marks& marks) {
    // Past this many runs the cells are specks, and their outlines would only hide the level.
    constexpr std::size_t most_runs = 4000;
    const CellSet shown = cells.clipped(CellSet(layer.geometry().cells_in(in_view).grown(1).clipped(cells.bounds())));
    if (shown.runs().size() > most_runs) {
        marks.frames.push_back({to_world(layer.geometry().pixels_of(shown.bounds())), style});
        return;
    }
    for (const CellPoint side : GridGeometry::neighbours) {
        for (const CellRect& strip : shown.without(shown.moved(CellPoint{} - side)).rectangles()) {
            const auto [from, to] = layer.geometry().side_of(strip, side);
            marks.lines.push_back({to_world(from), to_world(to), style});
        }
    }
}

} // namespace ledge::editor
