// The one table of the level's and the sheet's tools, from which their commands, keys and toolbar buttons follow.
#pragma once

#include "base/icons.hpp"

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace ledge::editor {

class Tool;
using MakeTool = std::unique_ptr<Tool> (*)();

enum class ToolKind : std::uint8_t {
    brush,
    ellipse,
    eraser,
    fill,
    frames,
    line,
    link,
    marquee,
    mask_fill,
    mask_line,
    mask_pencil,
    mask_rectangle,
    path,
    place,
    rectangle,
    region,
    ruler,
    same_tile,
    select,
    select_tiles,
    terrain,
    variants,
    wand
};

/// What a tool works on. The first three are in the Level view, and the others in the Tileset view.
enum class ToolNeeds : std::uint8_t { cell_layer, entity_layer, any_layer, tileset, tile_type };

/// The tools of a group stand together in the menu and the toolbar, and share the traits below.
enum class ToolGroup : std::uint8_t { painting, selecting, pointing, linking, sheet, terrain, looks, mask };

struct ToolRow {
    ToolKind kind;
    std::string_view id; ///< Of its command.
    std::string_view label;
    Icon icon;
    std::string_view shortcut;
    ToolNeeds needs;
    ToolGroup group;
    MakeTool make;

    [[nodiscard]] bool works_on_sheet() const { return needs == ToolNeeds::tileset || needs == ToolNeeds::tile_type; }
};

/// In the order of the menus.
const std::vector<ToolRow>& tool_table();
const ToolRow& tool_row(ToolKind kind);

inline bool paints_cells(ToolKind tool) {
    return tool_row(tool).group == ToolGroup::painting;
}

inline bool selects_cells(ToolKind tool) {
    return tool_row(tool).group == ToolGroup::selecting;
}

inline bool paints_mask(ToolKind tool) {
    return tool_row(tool).group == ToolGroup::mask;
}

} // namespace ledge::editor
