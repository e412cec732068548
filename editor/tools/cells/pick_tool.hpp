// The right button: loads the brush with the tiles under a click or a dragged rectangle.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

class PickTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override;
    void drag(Workspace& /*workspace*/, const Pointer& /*pointer*/) override {}
    Feedback release(Workspace& workspace, const Pointer& pointer) override;
    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override;
    [[nodiscard]] std::string hint(const Workspace& workspace) const override;

private:
    [[nodiscard]] CellRect area(const Layer& layer, const Pointer& pointer) const;

    WorldPoint start_;
};

} // namespace ledge::editor
