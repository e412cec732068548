// The tools that select cells, by rectangle, wand or same tile. A drag from inside the selection moves it.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

class SelectTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override;
    void drag(Workspace& workspace, const Pointer& pointer) override;
    Feedback release(Workspace& workspace, const Pointer& pointer) override;
    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override;
    [[nodiscard]] std::string hint(const Workspace& workspace) const override;

private:
    // The selection changes only on release, so that Escape leaves it as it was.
    std::optional<Pointer> pressed_;
    std::optional<Floating> moved_;
    CellPoint lifted_from_;
};

} // namespace ledge::editor
