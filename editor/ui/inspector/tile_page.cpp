#include "base/limits.hpp"
#include "edit/tile_edits.hpp"
#include "ui/inspector/pages.hpp"
#include "ui/panels/action_widgets.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void draw_region_fields(PageContext& page, const Form<TileType>& form) {
    const Rect rect = form.shown.region.rect;
    section_title("Region");
    if (Rect edited = rect; page.workspace.selection.tiles.size() == 1) {
        pair_field("Position", edited.x, edited.y, {0, limits::image_side});
        pair_field("Size", edited.width, edited.height, {1, limits::image_side});
        if (edited != rect) {
            form.apply("Change region", [&](TileType& type) { set_region(type, edited, page.project.geometry()); });
        }
    }
    form.part(&TileType::region)
        .pair("Offset", &Region::offset,
              {-limits::mask_side, limits::mask_side, "", "Pixels by which the art is moved."});
    if (Size span = form.shown.span;
        pair_field("Cells", span.width, span.height, {1, limits::tile_span, "", "How many cells it covers."})) {
        form.apply("Change cells", [&](TileType& type) { set_span(type, span); });
    }
    CellPoint anchor = form.shown.anchor;
    const NumberStyle anchor_style{0, limits::tile_span, "",
                                   "The cell by which it is held and stored, from its top left."};
    if (form.shown.span != Size{1, 1} && pair_field("Anchor", anchor.x, anchor.y, anchor_style)) {
        form.apply("Change anchor", [&](TileType& type) {
            type.anchor = anchor;
            set_span(type, type.span);
        });
    }
}

/// Where the active layer would not do with the tile what its page suggests.
void draw_layer_advice(PageContext& page, const TileType& type) {
    const Layer* layer = page.workspace.mode == Mode::level ? page.workspace.layer() : nullptr;
    if (layer == nullptr || layer->kind != LayerKind::visual) {
        return;
    }
    if (layer->sorts() && page.actions.at("brush.join").is_enabled()) {
        action_button(page.actions, "brush.join", {.icon = Icon::region, .width = free_area().width});
        tooltip("On a sorted layer, a prop must be one tile to overlap others and to sort as a whole.");
    }
    // Scenery is often painted with the tiles of the ground.
    const bool is_meant_to_act =
        type.behaviour.acts() && (layer->sorts() || type.behaviour.flags != Flags{Flag::solid});
    if (is_meant_to_act && !layer->collides && !layer->followed()) {
        paragraph("This layer does not collide, so the tile is only art on it.", colors().warning);
        if (button("Make the layer collide", {.icon = Icon::collision, .width = free_area().width})) {
            edit_from_widget(page.workspace, "Change collides", [&, id = layer->id](Project& project) {
                project.edit_layer(page.workspace.level_id(), id).collides = true;
            });
        }
    }
}

} // namespace

std::optional<Form<TileType>> begin_tile_page(PageContext& page) {
    const std::vector<Id>& tiles = page.workspace.selection.tiles;
    const FoundTile first = tiles.empty() ? FoundTile{} : page.project.find_tile(tiles.front());
    if (!first) {
        paragraph(page.workspace.mode == Mode::level ? "Pick a tile in the palette to name it and set its behaviour."
                                                     : "Click a tile on the sheet, or drag a frame around several.");
        return std::nullopt;
    }
    Form<TileType> form{*first.type, [&page, &tiles](std::string label, const Form<TileType>::Change& change) {
                            edit_from_widget(page.workspace, std::move(label), [&](Project& project) {
                                for (const Id tile : tiles) {
                                    change(project.edit_tile(tile));
                                }
                            });
                        }};
    const IdScope scope(first.type->id.value);
    draw_tile_picture(hit_area("Picture", {control_height(), control_height()}).area, page.art, first.type->id);
    ImGui::SameLine();
    if (tiles.size() > 1) {
        ImGui::AlignTextToFramePadding();
        paragraph(fmt::format("{} tile types", tiles.size()), colors().text);
        return form;
    }
    const std::string placeholder = tile_name(*first.tileset, *first.type);
    form.field("Name", &TileType::name,
               [&](std::string_view label, std::string& name) { return text_input(label, name, placeholder.c_str()); });
    return form;
}

void draw_tile_page(PageContext& page) {
    const std::optional<Form<TileType>> form = begin_tile_page(page);
    if (!form) {
        return;
    }
    const IdScope scope(form->shown.id.value);
    draw_layer_advice(page, form->shown);
    draw_tile_presets(*form, page.project.grid);
    draw_logic_fields(page, form->part(&TileType::behaviour), true);
    draw_behaviour_fields(form->part(&TileType::behaviour), std::nullopt, page.project.movement.mode);
    if (page.workspace.mode == Mode::level) {
        action_button(page.actions, "tileset.edit",
                      {.icon = Icon::edit, .width = free_area().width, .height = control_height()},
                      "Shape, animation and more");
        return;
    }
    if (std::string tags = tags_text(form->shown.tags); text_field("Tags", tags)) {
        form->apply("Change tags", [&](TileType& type) { type.tags = parse_tags(tags); });
    }
    draw_region_fields(page, *form);
    draw_properties(page, form->part(&TileType::properties));
    section_title("In the project");
    const float third = std::floor((free_area().width - 2 * ImGui::GetStyle().ItemSpacing.x) / 3);
    action_button(page.actions, "tile.usage", {.width = third}, "Find uses");
    ImGui::SameLine();
    action_button(page.actions, "tile.replace", {.width = third}, "Replace");
    ImGui::SameLine();
    action_button(page.actions, "tile.delete", {.width = third}, "Delete");
}

} // namespace ledge::editor
