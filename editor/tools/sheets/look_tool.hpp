// The tools that add what is clicked on the sheet to the selected tile type, as frames or as variants.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

class LookTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override;
    void drag(Workspace& workspace, const Pointer& pointer) override;
    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override;
    [[nodiscard]] std::string hint(const Workspace& workspace) const override;

private:
    std::optional<Region> last_;
};

} // namespace ledge::editor
