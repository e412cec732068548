#include "model/limits.hpp"
#include "tools/region_tool.hpp"
#include "ui/inspector/pages.hpp"
#include "ui/panels/action_widgets.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr std::array tile_flags{Flag::solid, Flag::one_way, Flag::ladder,     Flag::hazard, Flag::collectible,
                                Flag::sign,  Flag::spring,  Flag::checkpoint, Flag::goal};

void draw_tile_heading(PageContext& page, const Form<TileType>& form, FoundTile tile) {
    const std::size_t count = page.workspace.selected_tiles.size();
    const Hit picture = hit_area("Picture", {control_height(), control_height()});
    draw_checkerboard(picture.area);
    DrawList list;
    page.art.draw_thumbnail(list, picture.area, tile.type->id);
    draw_art(std::move(list));
    ImGui::SameLine();
    if (count > 1) {
        ImGui::AlignTextToFramePadding();
        paragraph(fmt::format("{} tile types", count), colors().text);
        return;
    }
    const std::string placeholder = tile_name(*tile.tileset, *tile.type);
    form.field("Name", &TileType::name,
               [&](std::string_view label, std::string& name) { return text_input(label, name, placeholder.c_str()); });
}

void draw_shape_fields(const Form<Shape>& form) {
    // The kinds that need a picture of their own are not offered here.
    constexpr auto offered = static_cast<std::size_t>(ShapeKind::alpha) + 1;
    const bool is_offered = static_cast<std::size_t>(form.shown.kind) < offered;
    form.choice("Shape", &Shape::kind,
                std::span(shape_kind_names).first(is_offered ? offered : shape_kind_names.size()));
}

void draw_region_fields(PageContext& page, const Form<TileType>& form) {
    const Rect rect = form.shown.region.rect;
    Rect edited = rect;
    section_title("Region");
    pair_field("Position", edited.x, edited.y, {0, limits::image_side});
    pair_field("Size", edited.width, edited.height, {1, limits::image_side});
    if (edited != rect) {
        form.apply("Change region", [&](TileType& type) { set_region(type, edited, page.project.tile_size); });
    }
}

} // namespace

void draw_tile_page(PageContext& page) {
    const std::vector<Id>& tiles = page.workspace.selected_tiles;
    const FoundTile first = tiles.empty() ? FoundTile{} : page.project.find_tile(tiles.front());
    if (!first) {
        paragraph(page.workspace.mode == Mode::level ? "Pick a tile in the palette to name it and set its behaviour."
                                                     : "Click a tile on the sheet, or drag a frame around several.");
        return;
    }
    const IdScope scope(first.type->id.value);
    const Form<TileType> form{*first.type, [&](std::string label, const Form<TileType>::Change& change) {
                                  edit_from_widget(page.workspace, std::move(label), [&](Project& project) {
                                      for (const Id tile : tiles) {
                                          change(project.edit_tile(tile));
                                      }
                                  });
                              }};
    draw_tile_heading(page, form, first);
    draw_behaviour_fields(form.part(&TileType::behaviour), tile_flags);
    if (!first.type->behaviour.flags.empty()) {
        draw_shape_fields(form.part(&TileType::shape));
    }
    if (page.workspace.mode == Mode::tileset && tiles.size() == 1) {
        draw_region_fields(page, form);
    }
}

void draw_sheet_page(PageContext& page) {
    const Tileset* tileset = page.project.tilesets.find(page.workspace.brush().tileset);
    if (tileset == nullptr || !tileset->read_error.empty()) {
        paragraph("Choose a tileset at the left.");
        return;
    }
    const IdScope scope(tileset->id.value);
    const Form<Tileset> form{*tileset, [&](std::string label, const Form<Tileset>::Change& change) {
                                 edit_from_widget(page.workspace, std::move(label), [&](Project& project) {
                                     change(project.tilesets.edit(tileset->id));
                                 });
                             }};
    form.text("Name", &Tileset::name);
    const Slicing& slicing = tileset->slicing;
    paragraph(fmt::format("{}\nTiles of {} × {} px, margin {}, spacing {}", tileset->image, slicing.tile.width,
                          slicing.tile.height, slicing.margin, slicing.spacing));
    action_button(page.actions, "tileset.slice", {.width = free_area().width});
}

} // namespace ledge::editor
