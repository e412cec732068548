// Measures between two cells of the level, in tiles.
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
        const auto cell = [&](WorldPoint point) { return to_world(grid.cell_box(grid.cell_at(point))); };
        marks.frames.push_back({cell(pointer.position)});
        if (from_) {
            marks.frames.push_back({cell(*from_), MarkStyle::selection});
            marks.frames.push_back({cell(to_), MarkStyle::selection, reading(*workspace.level())});
            marks.lines.push_back({cell(*from_).center(), cell(to_).center(), MarkStyle::selection});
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
        const CellPoint travel = grid.cell_at(to_) - grid.cell_at(*from_);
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
