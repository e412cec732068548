// Measures between two cells of the level, in tiles.
#include "base/wording.hpp"
#include "tools/cells/gestures.hpp"
#include "tools/tool.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

class RulerTool final : public Tool {
public:
    Press press(Workspace& /*workspace*/, const Pointer& pointer) override {
        from_ = pointer.position;
        to_ = pointer.position;
        return {.drags = true};
    }

    void drag(Workspace& /*workspace*/, const Pointer& pointer) override { to_ = pointer.position; }

    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override {
        const GridGeometry grid = workspace.level()->geometry();
        const auto frame = [&](WorldPoint point, MarkStyle style, const std::string& label) {
            frame_cells(grid, spanning(grid.cell_at(point), grid.cell_at(point)), style, label, marks);
            return to_world(grid.middle_of(grid.cell_at(point)));
        };
        frame(pointer.position, MarkStyle::cursor, "");
        if (from_) {
            marks.lines.push_back({frame(*from_, MarkStyle::selection, ""),
                                   frame(to_, MarkStyle::selection, reading(*workspace.level())),
                                   MarkStyle::selection});
        }
    }

    [[nodiscard]] std::string hint(const Workspace& workspace) const override {
        return from_ && workspace.level() != nullptr ? "In tiles: " + reading(*workspace.level())
                                                     : "Drag: measure in tiles";
    }

private:
    /// From the first cell's middle to the last one's. The last measure stays until the next.
    [[nodiscard]] std::string reading(const Level& level) const {
        const GridGeometry grid = level.geometry();
        const CellPoint travel = grid.straight(grid.cell_at(to_)) - grid.straight(grid.cell_at(*from_));
        if (grid.shape.kind == GridKind::hexagonal) {
            return counted(line_cells({}, travel, grid.shape).size() - 1, "step");
        }
        if (grid.shape.kind == GridKind::isometric || grid.shape.kind == GridKind::staggered) {
            return fmt::format("{} {}, {} {}, {:.1f} apart", std::abs(travel.x),
                               travel.x < 0 ? "up left" : "down right", std::abs(travel.y),
                               travel.y < 0 ? "up right" : "down left", std::hypot(travel.x, travel.y));
        }
        return fmt::format("{} across, {} {}, {:.1f} apart", std::abs(travel.x), std::abs(travel.y),
                           travel.y < 0 ? "up" : "down", std::hypot(travel.x, travel.y));
    }

    std::optional<WorldPoint> from_;
    WorldPoint to_;
};

} // namespace

std::unique_ptr<Tool> make_ruler_tool() {
    return std::make_unique<RulerTool>();
}

} // namespace ledge::editor
