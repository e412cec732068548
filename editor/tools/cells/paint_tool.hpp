// The tools that paint cells. Each is a gesture, which finds the cells, with an ink, which fills them.
#pragma once

#include "tools/cells/brushwork.hpp"
#include "tools/tool.hpp"

namespace ledge::editor {

class PaintTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override;
    void drag(Workspace& workspace, const Pointer& pointer) override;
    Feedback release(Workspace& workspace, const Pointer& pointer) override;
    void preview(const Workspace& workspace, const Pointer& pointer, Project& project) const override;
    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override;
    [[nodiscard]] std::string hint(const Workspace& workspace) const override;

private:
    struct Stroke {
        CellPoint start;
        CellPoint latest;
        bool erases = false;
    };

    [[nodiscard]] Stroke stroke_from(const Workspace& workspace, const Pointer& pointer) const;
    /// `from` is where the part of a freehand stroke that is to be painted begins.
    [[nodiscard]] CellSet cells_of(const Workspace& workspace, const Stroke& stroke, CellPoint from,
                                   CellRect limit) const;
    [[nodiscard]] Brushwork work_of(const Workspace& workspace, const Stroke& stroke, CellSet cells) const;

    std::optional<Stroke> stroke_;
    CellPoint last_painted_; ///< Where a Shift+click line begins, on `last_layer_` only.
    Id last_layer_;
    std::uint64_t seed_ = random_id().value;
    CellSet covered_; ///< By the stroke so far.
};

} // namespace ledge::editor
