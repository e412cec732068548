#include "ui/dialogs/editor_dialogs.hpp"
#include "ui/inspector/pages.hpp"
#include "ui/panels/action_widgets.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void draw_image_line(const Project& project, const std::string& key) {
    const auto found = project.images->find(key);
    const std::string error = found == project.images->end() ? key + " is not in the project" : found->second.error();
    paragraph(error.empty() ? key : error, error.empty() ? colors().muted : colors().danger);
}

} // namespace

void draw_sheet_page(PageContext& page) {
    const Tileset* tileset = page.project.tilesets.find(page.workspace.brush().tileset);
    if (tileset == nullptr || !tileset->read_error.empty()) {
        paragraph("Choose a tileset at the left.");
        return;
    }
    const IdScope scope(tileset->id.value);
    const auto form =
        project_form(page.workspace, *tileset, [&](Project& project) { return &project.tilesets.edit(tileset->id); });
    const auto wide_button = [&](std::string_view id) {
        action_button(page.actions, id, {.width = free_area().width});
    };
    form.text("Name", &Tileset::name);
    if (std::optional<Color> key = tileset->color_key; color_key_fields(key, page.project.find_image(tileset->image))) {
        form.apply("Change colour key", [&](Tileset& edited) { edited.color_key = key; });
    }
    section_title("Images");
    if (!tileset->image.empty()) {
        const Slicing& slicing = tileset->slicing;
        draw_image_line(page.project, tileset->image);
        paragraph(fmt::format("Tiles of {} × {} px, margin {}, spacing {}", slicing.tile.width, slicing.tile.height,
                              slicing.margin, slicing.spacing));
        wide_button("tileset.slice");
        if (slicing.tile != page.project.tile_size) {
            wide_button("project.tile_size");
        }
    }
    wide_button("tileset.locate");
    wide_button("tileset.add_image");
    if (!tileset->image.empty()) {
        section_title("Collision sheet");
        if (!tileset->collision_image.empty()) {
            draw_image_line(page.project, tileset->collision_image);
        }
        wide_button("tileset.write_collision");
        wide_button("tileset.collision_sheet");
    }
    const auto values = form.part(&Tileset::overrides);
    draw_fields(page, "Fields of every tileset", FieldOwner::tileset, &values);
}

} // namespace ledge::editor
