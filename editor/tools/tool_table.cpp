#include "tools/tool_table.hpp"

#include "tools/cells/paint_tool.hpp"
#include "tools/cells/ruler_tool.hpp"
#include "tools/cells/select_tool.hpp"
#include "tools/entities/entity_tool.hpp"
#include "tools/entities/path_tool.hpp"
#include "tools/sheets/look_tool.hpp"
#include "tools/sheets/mask_tool.hpp"
#include "tools/sheets/region_tool.hpp"
#include "tools/sheets/terrain_tool.hpp"

#include <algorithm>

namespace ledge::editor {

const std::vector<ToolRow>& tool_table() {
    using enum ToolNeeds;
    using enum ToolGroup;
    using Kind = ToolKind;
    static const std::vector<ToolRow> table{
        {Kind::brush, "tool.brush", "Brush", Icon::brush, "B", cell_layer, painting, make_tool<PaintTool>},
        {Kind::eraser, "tool.eraser", "Eraser", Icon::eraser, "E", cell_layer, painting, make_tool<PaintTool>},
        {Kind::fill, "tool.fill", "Fill", Icon::fill, "F", cell_layer, painting, make_tool<PaintTool>},
        {Kind::line, "tool.line", "Line", Icon::line, "L", cell_layer, painting, make_tool<PaintTool>},
        {Kind::rectangle, "tool.rectangle", "Rectangle", Icon::rectangle, "P", cell_layer, painting,
         make_tool<PaintTool>},
        {Kind::ellipse, "tool.ellipse", "Ellipse", Icon::ellipse, "O", cell_layer, painting, make_tool<PaintTool>},
        {Kind::marquee, "tool.marquee", "Select a rectangle", Icon::select, "R", cell_layer, selecting,
         make_tool<SelectTool>},
        {Kind::wand, "tool.wand", "Wand", Icon::wand, "W", cell_layer, selecting, make_tool<SelectTool>},
        {Kind::same_tile, "tool.same_tile", "Select the same tile", Icon::same, "Shift+W", cell_layer, selecting,
         make_tool<SelectTool>},
        {Kind::select, "tool.select", "Select entities", Icon::pointer, "S", entity_layer, pointing,
         make_tool<EntityTool>},
        {Kind::place, "tool.place", "Place entities", Icon::place, "I", entity_layer, pointing, make_tool<EntityTool>},
        {Kind::path, "tool.path", "Path", Icon::path, "N", entity_layer, pointing, make_tool<PathTool>},
        {Kind::ruler, "tool.ruler", "Ruler", Icon::ruler, "M", any_layer, pointing, make_tool<RulerTool>},
        {Kind::select_tiles, "sheet.select", "Select tile types", Icon::pointer, "V", tileset, sheet,
         make_tool<RegionTool>},
        {Kind::region, "sheet.region", "Draw regions", Icon::region, "G", tileset, sheet, make_tool<RegionTool>},
        {Kind::terrain, "terrain.tool", "Terrain", Icon::terrain, "T", tileset, terrain, make_tool<TerrainTool>},
        {Kind::frames, "sheet.frames", "Add frames", Icon::slow, "", tile_type, looks, make_tool<LookTool>},
        {Kind::variants, "sheet.variants", "Add variants", Icon::random, "", tile_type, looks, make_tool<LookTool>},
        {Kind::mask_pencil, "mask.pencil", "Shape pencil", Icon::edit, "Shift+B", tile_type, mask, make_tool<MaskTool>},
        {Kind::mask_line, "mask.line", "Shape line", Icon::line, "Shift+L", tile_type, mask, make_tool<MaskTool>},
        {Kind::mask_rectangle, "mask.rectangle", "Shape rectangle", Icon::rectangle, "Shift+P", tile_type, mask,
         make_tool<MaskTool>},
        {Kind::mask_fill, "mask.fill", "Shape fill", Icon::fill, "Shift+F", tile_type, mask, make_tool<MaskTool>},
    };
    return table;
}

const ToolRow& tool_row(ToolKind kind) {
    return *std::ranges::find(tool_table(), kind, &ToolRow::kind);
}

} // namespace ledge::editor
