// The tool that lays out the path of the selected entity.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

class PathTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override;
    void drag(Workspace& workspace, const Pointer& pointer) override;
    void preview(const Workspace& workspace, const Pointer& pointer, Project& project) const override;
    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override;
    [[nodiscard]] std::string hint(const Workspace& workspace) const override;

private:
    Entity grabbed_; ///< The entity as it was at the press, with any waypoint that the press inserted.
    std::optional<std::size_t> dragged_; ///< None while a new last waypoint is being placed.
};

/// Where a path is drawn for an entity whose top left is at `point`: through its middle.
WorldPoint path_handle(const Entity& entity, const EntityType& type, Point point);

} // namespace ledge::editor
