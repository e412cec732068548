// Hands the canvas's pointer events to the right tool, and gives each drag one owner.
#pragma once

#include "tools/tool.hpp"

#include <memory>

namespace ledge::editor {

class Toolbox {
public:
    /// The secondary button picks from the map. On a sheet, and while it is set to erase and Alt is not held, it acts
    /// as the primary one does with Ctrl.
    Feedback press(Workspace& workspace, const Pointer& pointer, bool secondary);
    void drag(Workspace& workspace, const Pointer& pointer);
    /// What a large drag has left undone goes to `perform`. Without one, it is done before this returns.
    Feedback release(Workspace& workspace, const Pointer& pointer, const Performer& perform = {});
    /// Rolls the drag back.
    void cancel(Workspace& workspace);
    [[nodiscard]] bool dragging() const { return dragging_; }

    /// The project as it would be after a click here.
    [[nodiscard]] Project preview(const Workspace& workspace, const Pointer& pointer);
    [[nodiscard]] Marks marks(const Workspace& workspace, const Pointer& pointer);
    [[nodiscard]] std::string hint(const Workspace& workspace) { return current(workspace).hint(workspace); }

private:
    Tool& current(const Workspace& workspace);
    /// Keeps the tool if it was made in that way already, with what it remembers between drags.
    Tool& hold(MakeTool make);

    std::unique_ptr<Tool> tool_;
    MakeTool made_by_ = nullptr;
    bool dragging_ = false;
};

} // namespace ledge::editor
