// The tools that paint the selected tile type's collision shape by hand, over its art on the sheet.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

/// Where the top left of a tile's cells lies on its sheet.
Point cells_on_sheet(const TileType& type, Size cell_size);

/// The pixels of the sheet that a mask can be painted on: the tile's cells, and two more cells on every side.
Rect mask_canvas(const TileType& type, Size cell_size);

class MaskTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override;
    void drag(Workspace& workspace, const Pointer& pointer) override;
    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override;
    [[nodiscard]] std::string hint(const Workspace& workspace) const override;

private:
    /// A mask's pixels are treated as cells, counted from the top left of the tile's cells.
    CellSet original_;
    CellSet stroke_;
    CellPoint start_;
    CellPoint latest_;
    bool erases_ = false;
};

} // namespace ledge::editor
