// Shows on the canvas where a rule fires, where none does, and what drew the cell under the pointer.
#include "edit/rules/rule_report.hpp"
#include "session/rules/rule_choice.hpp"
#include "ui/overlays/overlays.hpp"

namespace ledge::editor {
namespace {

void shade_cells(const View& view, const GridGeometry& grid, const CellSet& cells, Color color) {
    if (!grid.is_orthogonal()) {
        for (const auto& [from, to] : grid.outline_of(cells)) {
            draw_line(view.to_screen(to_world(from)), view.to_screen(to_world(to)), color, scaled(2));
        }
        return;
    }
    DrawList list;
    for (const CellRect& part : cells.rectangles()) {
        list.fill(view.to_screen(grid.pixels_of(part)), color.faded(0.45));
        list.frame(view.to_screen(grid.pixels_of(part)), 1, color);
    }
    draw_art(std::move(list));
}

} // namespace

void draw_rule_marks(const View& view, const Workspace& workspace, const RuleMarks& marks,
                     const std::optional<Pointer>& pointer) {
    constexpr int farthest_marked = 256;
    const Layer* layer = marks.shown ? chosen_follower(workspace) : nullptr;
    if (layer == nullptr || !(marks.pointed || marks.uncovered || pointer)) {
        return;
    }
    const auto terrains = workspace.document.terrain_rules();
    const CompiledRules rules(workspace.project(), *terrains, *chosen_rule_set(workspace));
    const GridGeometry grid = workspace.level()->geometry_of(*layer);
    const CellPoint middle = grid.cell_at(pixel_at(view.center));
    const CellRect area = grid.cells_in(view.visible()).clipped(spanning(middle, middle).grown(farthest_marked));
    if (marks.pointed) {
        shade_cells(view, grid, fired_cells(rules, workspace.level_id(), *layer, area, marks.pointed), colors().accent);
    } else if (marks.uncovered) {
        shade_cells(view, grid, uncovered_cells(rules, workspace.level_id(), *layer, area), colors().warning);
    } else if (const std::string text = explain_cell(rules, workspace.level_id(), *layer,
                                                     grid.cell_at(pixel_at(pointer->position)), workspace.rules.item);
               !text.empty()) {
        draw_tag({view.screen.center().x, view.screen.y + scaled(72)}, text, Font::small,
                 view.screen.width - scaled(32));
        ui().probe.add_fact("why", text.substr(0, text.find('\n')));
    }
}

} // namespace ledge::editor
