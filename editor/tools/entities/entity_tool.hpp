// The tools that place, select, move and reshape entities. They differ in what a press on empty ground does.
#pragma once

#include "tools/entities/entity_handles.hpp"

namespace ledge::editor {

class EntityTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override;
    void drag(Workspace& workspace, const Pointer& pointer) override;
    Feedback release(Workspace& workspace, const Pointer& pointer) override;
    void preview(const Workspace& workspace, const Pointer& pointer, Project& project) const override;
    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override;
    [[nodiscard]] std::string hint(const Workspace& workspace) const override;

private:
    enum class Drag : std::uint8_t { none, placing, moving, reshaping, framing };

    void place(const Workspace& workspace, WorldPoint start, const Pointer& pointer, Project& project) const;
    Press begin_placing(Workspace& workspace, const Pointer& pointer);
    bool grab(Workspace& workspace, const Pointer& pointer, Id entity);
    bool grab_handle(Workspace& workspace, const Pointer& pointer, const EntityHandle& handle);
    void select_framed(Workspace& workspace, const Pointer& pointer) const;

    Drag drag_ = Drag::none;
    WorldPoint start_;
    EntityHandle handle_;
    Id next_id_ = random_id();
    std::vector<Id> kept_selection_; ///< What a frame with Shift adds to.
};

} // namespace ledge::editor
