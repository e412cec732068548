// Measures between two cells of the level, in tiles.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

class RulerTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override;
    void drag(Workspace& /*workspace*/, const Pointer& pointer) override { to_ = pointer.position; }
    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override;
    [[nodiscard]] std::string hint(const Workspace& workspace) const override;

private:
    /// From the first cell's middle to the last one's. The last measure stays until the next.
    [[nodiscard]] std::string reading(const Level& level) const;

    std::optional<WorldPoint> from_;
    WorldPoint to_;
};

} // namespace ledge::editor
