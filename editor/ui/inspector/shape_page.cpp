#include "base/limits.hpp"
#include "edit/tile_edits.hpp"
#include "ui/inspector/pages.hpp"
#include "ui/panels/action_widgets.hpp"

namespace ledge::editor {
namespace {

/// How high a preset's shape stands at the left and at the right, as shares of the tile, if it is not the whole box.
const std::map<ShapeKind, std::pair<float, float>> side_heights{
    {ShapeKind::half_bottom, {0.5F, 0.5F}}, {ShapeKind::slope_up, {0, 1}},
    {ShapeKind::slope_down, {1, 0}},        {ShapeKind::slope_up_low, {0, 0.5F}},
    {ShapeKind::slope_up_high, {0.5F, 1}},  {ShapeKind::slope_down_high, {1, 0.5F}},
    {ShapeKind::slope_down_low, {0.5F, 0}}};

void draw_preset_picture(ScreenRect box, const TilePreset& preset) {
    const Color color = behaviour_color({.flags = preset.flags});
    const auto at = [&](float x, float y) { return box.origin() + ScreenPoint{box.width * x, box.height * y}; };
    const auto bar = [&](float x, float y, float width, float height) {
        fill_rect({at(x, y).x, at(x, y).y, box.width * width, box.height * height}, color);
    };
    if (preset.flags.has(Flag::solid)) {
        const auto [left, right] =
            side_heights.contains(preset.shape) ? side_heights.at(preset.shape) : std::pair(1.0F, 1.0F);
        draw_polygon({at(0, 1 - left), at(1, 1 - right), at(1, 1), at(0, 1)}, color);
    } else if (preset.flags.has(Flag::one_way)) {
        bar(0, 0, 1, 0.25F);
    } else if (preset.flags.has(Flag::ladder)) {
        bar(0.125F, 0, 0.125F, 1);
        bar(0.75F, 0, 0.125F, 1);
        bar(0.125F, 0.1875F, 0.75F, 0.125F);
        bar(0.125F, 0.6875F, 0.75F, 0.125F);
    } else if (preset.flags.has(Flag::hazard)) {
        draw_triangle(at(0, 1), at(0.25F, 0.3F), at(0.5F, 1), color);
        draw_triangle(at(0.5F, 1), at(0.75F, 0.3F), at(1, 1), color);
    } else if (preset.flags.has(Flag::collectible)) {
        draw_disc(box.center(), box.width * 0.36F, color);
    } else if (preset.flags.has(Flag::sign)) {
        bar(0, 0.0625F, 1, 0.5625F);
        bar(0.4375F, 0.5F, 0.125F, 0.5F);
    } else {
        outline_rect(box, colors().faint);
    }
}

void draw_shape_details(PageContext& page, const Form<Shape>& form) {
    const ShapeKind kind = form.shown.kind;
    if (kind == ShapeKind::rectangle) {
        Rect area = form.shown.area;
        pair_field("Position", area.x, area.y,
                   {-limits::mask_side, limits::mask_side, "", "From the tile's top left. It may lie outside."});
        pair_field("Size", area.width, area.height, {1, limits::mask_side});
        if (area != form.shown.area) {
            form.apply("Change shape", [&](Shape& shape) { shape = {ShapeKind::rectangle, shape.threshold, area}; });
        }
    } else if (kind == ShapeKind::alpha || kind == ShapeKind::sheet) {
        form.integer("Threshold", &Shape::threshold, {1, UINT8_MAX, "", "Pixels with at least this alpha are inside."});
    }
    const Tileset* tileset = page.project.tilesets.find(page.workspace.brush().tileset);
    if (kind == ShapeKind::sheet && tileset != nullptr && tileset->collision_image.empty()) {
        paragraph("This tileset has no collision sheet, so the shape is the whole box.", colors().warning);
        action_button(page.actions, "tileset.collision_sheet", {.width = free_area().width});
    }
}

} // namespace

void draw_tile_presets(const Form<TileType>& form, const GridShape& grid) {
    constexpr std::size_t columns = 7;
    const float gap = scaled(3);
    const float width = std::floor((free_area().width - gap * (columns - 1)) / columns);
    std::size_t shown = 0;
    for (const TilePreset& preset : tile_presets()) {
        if (!grid.is_orthogonal() && is_for_side_views(preset.flags, preset.shape)) {
            continue;
        }
        if (shown++ % columns != 0) {
            ImGui::SameLine(0, gap);
        }
        const Hit hit = hit_area(preset.name, {width, control_height() + scaled(2)});
        tooltip(preset.name);
        fill_rect(hit.area, hit.hovered ? colors().control : colors().field, scaled(4));
        if (preset.matches(form.shown)) {
            outline_rect(hit.area, colors().accent, scaled(1), scaled(4));
        }
        const ScreenPoint middle = hit.area.center();
        draw_preset_picture(ScreenRect{std::round(middle.x), std::round(middle.y)}.grown(scaled(8)), preset);
        if (hit.clicked) {
            form.apply("Change behaviour", [&](TileType& type) { apply_preset(type, preset); });
        }
    }
    vertical_space(1);
}

void draw_shape_page(PageContext& page) {
    const std::optional<Form<TileType>> form = begin_tile_page(page);
    if (!form) {
        return;
    }
    const IdScope scope(form->shown.id.value);
    draw_tile_presets(*form, page.project.grid);
    if (ShapeKind kind = form->shown.shape.kind; enum_field("Kind", shape_kind_names, kind)) {
        form->apply("Change shape", [&](TileType& type) {
            set_shape_kind(type, kind, page.project.tile_size);
            make_shape_felt(type);
        });
    }
    draw_shape_details(page, form->part(&TileType::shape));
    if (!form->shown.behaviour.acts()) {
        paragraph("It has no behaviour, so nothing collides with it yet. Choosing or painting a shape makes it solid.");
    }
    section_title("By hand");
    const float half = std::floor((free_area().width - ImGui::GetStyle().ItemSpacing.x) / 2);
    if (paints_mask(page.workspace.sheet_tool())) {
        action_button(page.actions, "sheet.select", {ButtonKind::primary, Icon::check, half}, "Done");
    } else {
        action_button(page.actions, "mask.pencil", {.icon = Icon::edit, .width = half}, "Paint");
    }
    ImGui::SameLine();
    if (button("Clear", {.icon = Icon::eraser, .width = half})) {
        form->apply("Clear shape", [](TileType& type) { type.shape = {.kind = ShapeKind::painted}; });
    }
    paragraph("A shape is independent of the art. It can be smaller, or reach outside the tile.", colors().faint);
}

} // namespace ledge::editor
