#include "edit/tile_edits.hpp"
#include "ui/inspector/pages.hpp"
#include "ui/panels/action_widgets.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr NumberStyle weights{0, 1000, "", "How often it is picked, beside the others."};

/// The picture at the start of a row of the lists.
void look_picture(PageContext& page, std::string_view name, const Region& region, Orientation orientation = {}) {
    const Hit hit = hit_area(name, {scaled(36), control_height()});
    const ScreenRect box{hit.area.x, hit.area.y, hit.area.height, hit.area.height};
    draw_checkerboard(box);
    DrawList list;
    page.art.draw_thumbnail(list, box, *page.project.find_tile(page.workspace.selection.tiles.front()).tileset, region,
                            orientation);
    draw_art(std::move(list));
}

void add_button(PageContext& page, ToolKind tool, std::string_view label) {
    if (page.workspace.sheet_tool() == tool) {
        action_button(page.actions, "sheet.select", {ButtonKind::primary, Icon::check, free_area().width}, "Done");
    } else {
        action_button(page.actions, tool_row(tool).id, {.icon = Icon::add, .width = free_area().width}, label);
    }
}

void draw_frames(PageContext& page, const Form<TileType>& form) {
    constexpr double seconds_between_pictures = 0.03;
    constexpr double longest_frame = 60'000;
    const std::vector<Frame>& frames = form.shown.frames;
    section_title("Animation");
    if (!frames.empty()) {
        draw_tile_picture(hit_area("Preview", {free_area().width, scaled(68)}).area, page.art, form.shown.id,
                          animation_time());
        request_frame(seconds_between_pictures);
    }
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const std::string name = fmt::format("Frame {}", index + 1);
        const IdScope scope(name);
        look_picture(page, name, frames[index].region);
        tooltip("Drag to reorder");
        if (const std::optional<std::size_t> from = reorder_target("frame", index)) {
            form.apply("Reorder frames", [&](TileType& type) { move_item(type.frames, *from, index); });
        }
        ImGui::SameLine(0, 0);
        int length = frames[index].milliseconds;
        if (integer_input(name + " length", length, {1, longest_frame, "ms"}, free_area().width - control_height())) {
            form.apply("Change frame", [&](TileType& type) { type.frames[index].milliseconds = length; });
        }
        ImGui::SameLine(0, 0);
        if (icon_button("Remove " + lower_case_first(name), Icon::close)) {
            form.apply("Remove frame", [&](TileType& type) {
                type.frames.erase(type.frames.begin() + static_cast<std::ptrdiff_t>(index));
            });
        }
    }
    if (int length = frames.empty() ? 0 : frames.front().milliseconds;
        frames.size() > 1 && integer_field("All frames", length, {1, longest_frame, "ms"})) {
        form.apply("Change frames", [&](TileType& type) {
            for (Frame& frame : type.frames) {
                frame.milliseconds = length;
            }
        });
    }
    add_button(page, ToolKind::frames, "Add frames from the sheet");
}

void draw_variant(PageContext& page, const Form<TileType>& form, std::size_t index) {
    const std::string name = fmt::format("Variant {}", index + 1);
    const IdScope scope(name);
    Variant variant = form.shown.variants[index];
    look_picture(page, name, variant.region, variant.orientation);
    ImGui::SameLine(0, 0);
    number_input(name + " weight", variant.weight, weights, free_area().width - 3 * control_height());
    tooltip(weights.help);
    for (const auto& [verb, icon, turn] :
         {std::tuple{"Flip ", Icon::flip_horizontal, mirror_x}, {"Turn ", Icon::rotate, turn_clockwise}}) {
        ImGui::SameLine(0, 0);
        variant.orientation =
            icon_button(verb + lower_case_first(name), icon) ? variant.orientation.then(turn) : variant.orientation;
    }
    ImGui::SameLine(0, 0);
    if (icon_button("Remove " + lower_case_first(name), Icon::close)) {
        form.apply("Remove variant", [&](TileType& type) {
            type.variants.erase(type.variants.begin() + static_cast<std::ptrdiff_t>(index));
        });
    } else if (variant != form.shown.variants[index]) {
        form.apply("Change variant", [&](TileType& type) { type.variants[index] = variant; });
    }
}

void draw_turn_buttons(const Form<TileType>& form) {
    const float third = std::floor((free_area().width - 2 * ImGui::GetStyle().ItemSpacing.x) / 3);
    const auto allow = [&](std::string_view label, std::initializer_list<Orientation> orientations) {
        if (button(label, {.width = third})) {
            form.apply("Add variants", [&](TileType& type) { add_turned_variants(type, orientations); });
        }
        tooltip("Adds the tile's own art, laid that way, as variants.");
    };
    allow("Flip X", {mirror_x});
    ImGui::SameLine();
    allow("Flip Y", {mirror_y});
    ImGui::SameLine();
    allow("Turns", {turn_clockwise, turn_clockwise.then(turn_clockwise), turn_anticlockwise});
}

void draw_variants(PageContext& page, const Form<TileType>& form) {
    section_title("Variants");
    if (!form.shown.variants.empty()) {
        look_picture(page, "Own look", form.shown.region);
        ImGui::SameLine(0, 0);
        form.field("Weight", &TileType::weight, number_input, weights, free_area().width - 3 * control_height());
    }
    for (std::size_t index = 0; index < form.shown.variants.size(); ++index) {
        draw_variant(page, form, index);
    }
    add_button(page, ToolKind::variants, "Add variants from the sheet");
    draw_turn_buttons(form);
    paragraph("Each cell picks its look from its place, so a level never reshuffles. Only the art changes.",
              colors().faint);
}

/// The first of the selected types takes the regions of the others.
void gather_button(PageContext& page, std::string_view label, void (*add)(TileType&, const Region&)) {
    if (!button(label, {.width = free_area().width})) {
        return;
    }
    std::vector<Id>& tiles = page.workspace.selection.tiles;
    edit_from_widget(page.workspace, std::string(label), [&](Project& project) {
        for (std::size_t index = 1; index < tiles.size(); ++index) {
            const FoundTile other = page.project.find_tile(tiles[index]);
            Region region = other.type->region;
            if (other.tileset != page.project.find_tile(tiles.front()).tileset) {
                region.image = other.tileset->image_of(region);
            }
            add(project.edit_tile(tiles.front()), region);
        }
    });
    tiles.resize(1);
}

} // namespace

void draw_looks_page(PageContext& page) {
    const std::optional<Form<TileType>> form = begin_tile_page(page);
    if (!form) {
        return;
    }
    const IdScope scope(form->shown.id.value);
    if (page.workspace.selection.tiles.size() == 1) {
        draw_frames(page, *form);
        draw_variants(page, *form);
        return;
    }
    section_title("Gather into the first");
    gather_button(page, "Make an animation", add_frame);
    gather_button(page, "Make variants",
                  [](TileType& type, const Region& region) { type.variants.push_back({region}); });
    section_title("Allow for each");
    draw_turn_buttons(*form);
}

} // namespace ledge::editor
