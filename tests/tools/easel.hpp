// A drawn level with a toolbox, driven by pointer events in the middle of cells.
#pragma once

#include "model/drawn_grid.hpp"
#include "tools/toolbox.hpp"

namespace ledge::editor {

struct Easel {
    Workspace workspace;
    Toolbox toolbox;
    std::string notice; ///< Of the last press.
    Pointer held;       ///< Only its modifier keys count.

    explicit Easel(const Drawing& rows) : workspace(project_from(rows)) {}

    [[nodiscard]] Pointer at(CellPoint place) const {
        Pointer pointer = held;
        pointer.position = to_world(tile_layer(workspace.project()).geometry().middle_of(place));
        return pointer;
    }

    /// Presses at the first place, and releases at the last.
    void stroke(const std::vector<CellPoint>& places, bool secondary = false) {
        notice = toolbox.press(workspace, at(places.front()), secondary).notice;
        for (std::size_t next = 1; next < places.size(); ++next) {
            toolbox.drag(workspace, at(places[next]));
        }
        toolbox.release(workspace, at(places.back()));
    }

    void click(int x, int y) { stroke({CellPoint{x, y}}); }
    void pick(CellPoint from, CellPoint to) { stroke({from, to}, true); }

    void hold(char letter, ToolKind tool = ToolKind::brush) {
        workspace.load_brush(stamp_of(*workspace.project().find_tile(letter_id(letter)).type));
        workspace.choose_tool(tool);
    }

    [[nodiscard]] const Grid& grid() const { return tile_layer(workspace.project()).cells; }
    [[nodiscard]] Drawing drawing() const { return drawing_of(grid(), workspace.project()); }
};

inline Drawing blank_drawing(int width, int height) {
    return drawing_of(Grid({width, height}));
}

} // namespace ledge::editor
