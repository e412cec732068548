// The tileset view's terrain tool: drops a template on the sheet, or paints marks on its tiles.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

/// The chosen terrain if it is in the tileset that is shown, or else that tileset's first.
FoundTerrain terrain_being_marked(const Workspace& workspace, const Project& project);

/// The top left slot of the chosen template with the pointer in its middle, kept on the sheet.
CellPoint template_slot(const Workspace& workspace, WorldPoint pointer);

/// The part of a tile's region that stands for a zone.
WorldRect zone_area(TerrainKind kind, Rect region, int zone);

class TerrainTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override;
    void drag(Workspace& workspace, const Pointer& pointer) override;
    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override;
    [[nodiscard]] std::string hint(const Workspace& workspace) const override;

private:
    WorldPoint latest_;
    bool clears_ = false;
};

} // namespace ledge::editor
