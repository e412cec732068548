// The tileset view's tools for tile types: selecting them, and dragging out, moving and resizing their regions.
#pragma once

#include "tools/tool.hpp"

namespace ledge::editor {

/// The newest type whose region holds that pixel of an image; null if there is none. An empty key is the sheet.
const TileType* tile_on_sheet(const Tileset& tileset, const std::string& image, Point pixel);

class RegionTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override;
    void drag(Workspace& workspace, const Pointer& pointer) override;
    Feedback release(Workspace& workspace, const Pointer& pointer) override;
    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override;
    [[nodiscard]] std::string hint(const Workspace& workspace) const override;

private:
    enum class Drag : std::uint8_t { none, framing, drawing, reshaping };

    Drag drag_ = Drag::none;
    Point start_;
    Id tile_;       ///< The one being drawn or reshaped.
    Rect original_; ///< Its region before the reshaping.
    Point handle_;  ///< Which sides move: -1 left or top, 1 right or bottom. (0, 0) moves the whole region.
    std::vector<Id> kept_selection_;
};

} // namespace ledge::editor
