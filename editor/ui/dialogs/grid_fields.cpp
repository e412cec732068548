#include "ui/dialogs/grid_fields.hpp"

#include "base/limits.hpp"
#include "edit/templates/grid_choices.hpp"
#include "render/view.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/viewport.hpp"

namespace ledge::editor {
namespace {

void draw_grid_preview(const GridShape& shape, Size cell) {
    const Size size =
        shape.kind == GridKind::isometric ? Size{4, 4} : Size{6, shape.kind == GridKind::staggered ? 6 : 3};
    const GridGeometry grid{cell, {}, shape, size};
    ImGui::Dummy({free_area().width, scaled(72)});
    const ScreenRect area = last_item_area();
    const WorldRect picture = to_world(grid.block_box(size));
    const ScreenRect inner = area.grown(-scaled(6));
    const View view{area, picture.center(), std::min(inner.width / picture.width, inner.height / picture.height)};
    fill_rect(area, colors().field, scaled(6));
    CellSet(CellRect{0, 0, size.width, size.height}).for_each([&](CellPoint place) {
        for (const auto& [from, to] : grid.outline_of(CellSet(spanning(place, place)))) {
            draw_line(view.to_screen(to_world(from)), view.to_screen(to_world(to)), colors().accent, 1);
        }
    });
}

void kind_field(GridShape& shape, Size& cell, Size art) {
    field_label("Level grid");
    if (!begin_drop_down("Level grid", choice_of(shape).label)) {
        return;
    }
    for (const GridChoice& choice : grid_choices()) {
        if (drop_down_row(choice.label, &choice == &choice_of(shape))) {
            cell = art == Size{} ? choice.usual_tile : choice.cell_under(art);
            shape = choice.shape_for(cell);
        }
    }
    ImGui::EndPopup();
}

} // namespace

bool grid_fields(GridShape& shape, Size& cell, Size art) {
    kind_field(shape, cell, art);
    if (shape.is_orthogonal()) {
        return true;
    }
    if (pair_field("Cell size", cell.width, cell.height,
                   {2, limits::cell_side, "px", "Art may be taller than this."})) {
        shape.side = choice_of(shape).shape_for(cell).side;
    }
    if (shape.kind == GridKind::hexagonal) {
        integer_field("Side", shape.side, {0, limits::cell_side, "px", "The length of the upright or the flat sides."});
    } else if (shape.kind == GridKind::oblique) {
        pair_field(
            "Skew", shape.skew.x, shape.skew.y,
            {-limits::cell_side, limits::cell_side, "px", "How far each row moves right, and each column down."});
    } else if (shape.kind == GridKind::staggered) {
        switch_field("By columns", shape.by_columns, "Every other column is moved down, in place of every other row.");
    }
    if (shape.is_staggered()) {
        switch_field("Move the even", shape.even, "The first line is among those that are moved by half a cell.");
    }
    if (const std::string fault = Lattice{shape, cell}.fault(); !fault.empty()) {
        paragraph("That cannot be: " + fault + ".", colors().danger);
        return false;
    }
    draw_grid_preview(shape, cell);
    return true;
}

} // namespace ledge::editor
