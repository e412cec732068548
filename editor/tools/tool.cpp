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
    const bool is_vast = std::int64_t{shown.bounds().width} * shown.bounds().height > few_cells;
    if (shown.runs().size() > most_runs || (is_vast && layer.grid.is_staggered())) {
        frame_cells(layer.geometry(), shown.bounds(), style, "", marks);
        return;
    }
    for (const auto& [from, to] : layer.geometry().outline_of(shown)) {
        marks.lines.push_back({to_world(from), to_world(to), style});
    }
}

void frame_cells(const GridGeometry& grid, CellRect area, MarkStyle style, std::string label, Marks& marks) {
    WorldRect frame = to_world(grid.pixels_of(area));
    // The rim of so many staggered cells is as good as straight.
    if (!grid.is_orthogonal() && (!grid.shape.is_staggered() || std::int64_t{area.width} * area.height <= few_cells)) {
        for (const auto& [from, to] : grid.outline_of(CellSet(area))) {
            marks.lines.push_back({to_world(from), to_world(to), style});
        }
        frame.height = 0;
    }
    marks.frames.push_back({frame, style, std::move(label)});
}

} // namespace ledge::editor
