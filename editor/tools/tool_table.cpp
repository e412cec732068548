#include "tools/tool_table.hpp"

#include "tools/tool.hpp"

#include <algorithm>

namespace ledge::editor {

const std::vector<ToolRow>& tool_table() {
    using enum ToolNeeds;
    using enum ToolGroup;
    using Kind = ToolKind;
    static const std::vector<ToolRow> table{
        {Kind::brush, "tool.brush", "Brush", Icon::brush, "B", cell_layer, painting, make_paint_tool},
        {Kind::eraser, "tool.eraser", "Eraser", Icon::eraser, "E", cell_layer, painting, make_paint_tool},
        {Kind::fill, "tool.fill", "Fill", Icon::fill, "F", cell_layer, painting, make_paint_tool},
        {Kind::line, "tool.line", "Line", Icon::line, "L", cell_layer, painting, make_paint_tool},
        {Kind::rectangle, "tool.rectangle", "Rectangle", Icon::rectangle, "P", cell_layer, painting, make_paint_tool},
        {Kind::ellipse, "tool.ellipse", "Ellipse", Icon::ellipse, "O", cell_layer, painting, make_paint_tool},
        {Kind::marquee, "tool.marquee", "Select a rectangle", Icon::select, "R", cell_layer, selecting,
         make_select_tool},
        {Kind::wand, "tool.wand", "Wand", Icon::wand, "W", cell_layer, selecting, make_select_tool},
        {Kind::same_tile, "tool.same_tile", "Select the same tile", Icon::same, "Shift+W", cell_layer, selecting,
         make_select_tool},
        {Kind::select, "tool.select", "Select entities", Icon::pointer, "S", entity_layer, pointing, make_entity_tool},
        {Kind::place, "tool.place", "Place entities", Icon::place, "I", entity_layer, pointing, make_entity_tool},
        {Kind::path, "tool.path", "Path", Icon::path, "N", entity_layer, pointing, make_path_tool},
        {Kind::ruler, "tool.ruler", "Ruler", Icon::ruler, "M", any_layer, pointing, make_ruler_tool},
        {Kind::link, "tool.link", "Link a switch to a gate", Icon::link, "Shift+K", any_layer, linking, make_link_tool},
        {Kind::select_tiles, "sheet.select", "Select tile types", Icon::pointer, "V", tileset, sheet, make_region_tool},
        {Kind::region, "sheet.region", "Draw regions", Icon::region, "G", tileset, sheet, make_region_tool},
        {Kind::terrain, "terrain.tool", "Terrain", Icon::terrain, "T", tileset, terrain, make_terrain_tool},
        {Kind::frames, "sheet.frames", "Add frames", Icon::slow, "", tile_type, looks, make_look_tool},
        {Kind::variants, "sheet.variants", "Add variants", Icon::random, "", tile_type, looks, make_look_tool},
        {Kind::mask_pencil, "mask.pencil", "Shape pencil", Icon::edit, "Shift+B", tile_type, mask, make_mask_tool},
        {Kind::mask_line, "mask.line", "Shape line", Icon::line, "Shift+L", tile_type, mask, make_mask_tool},
        {Kind::mask_rectangle, "mask.rectangle", "Shape rectangle", Icon::rectangle, "Shift+P", tile_type, mask,
         make_mask_tool},
        {Kind::mask_fill, "mask.fill", "Shape fill", Icon::fill, "Shift+F", tile_type, mask, make_mask_tool},
    };
    return table;
}

const ToolRow& tool_row(ToolKind kind) {
    return *std::ranges::find(tool_table(), kind, &ToolRow::kind);
}

} // namespace ledge::editor
