#include "base/limits.hpp"
#include "edit/entity_types.hpp"
#include "tools/entities/entity_edits.hpp"
#include "ui/inspector/pages.hpp"

namespace ledge::editor {
namespace {

void draw_clip_fields(PageContext& page, const Form<EntityType>& form) {
    const bool walks = form.shown.role == Role::npc || form.shown.role == Role::player_start;
    const Clip last = form.shown.role == Role::player_start ? Clip::climb : walks ? Clip::walk_west : Clip::idle;
    section_title(walks ? "Clips" : "Sprite");
    for (std::size_t clip = 0; clip < clip_names.size(); ++clip) {
        if (clip > static_cast<std::size_t>(last) && !form.shown.clips[clip]) {
            continue;
        }
        const std::string label = readable(clip_names[clip]);
        field_label(label, "A tile type, which may be animated. Art faces east, and is mirrored for west.");
        if (Id tile = form.shown.clips[clip]; tile_input(label, tile, page.art, page.project, page.browser)) {
            form.apply("Change clip", [&](EntityType& type) { type.clips[clip] = tile; });
        }
    }
}

void draw_other_clips(PageContext& page, const Form<EntityType>& form) {
    int number = 0;
    for (const NamedClip& clip : form.shown.other_clips) {
        const IdScope scope(clip.id.value);
        const std::string label = "Clip " + std::to_string(++number);
        const float gap = scaled(4);
        const float half = std::floor((free_area().width - control_height() - 2 * gap) / 2);
        NamedClip edited = clip;
        text_input(label + " name", edited.name, "Name", false, half);
        ImGui::SameLine(0, gap);
        tile_input(label, edited.tile, page.art, page.project, page.browser, half);
        ImGui::SameLine(0, gap);
        if (icon_button("Remove " + lower_case_first(label), Icon::close)) {
            form.apply("Remove clip", [&](EntityType& type) { type.other_clips.remove(clip.id); });
        } else if (edited != clip) {
            form.apply("Change clip", [&](EntityType& type) { store_clip(type, edited); });
        }
    }
    if (button("Add a clip", {.icon = Icon::add, .width = free_area().width})) {
        form.apply("Add clip", [](EntityType& type) { store_clip(type, {random_id(), free_clip_name(type, "clip")}); });
    }
    tooltip("One with any name, such as attack or hurt, for your own game to play.");
}

} // namespace

void draw_entity_type_page(PageContext& page) {
    const EntityType* shown = shown_entity_type(page.workspace);
    const EntityType* type = shown != nullptr ? page.project.entity_types.find(shown->id) : nullptr;
    if (type == nullptr) {
        paragraph("Pick an entity type in the palette, or click + there to add one. A shape needs no type.");
        return;
    }
    const IdScope scope(type->id.value);
    const auto form =
        project_form(page.workspace, *type, [&](Project& project) { return &project.entity_types.edit(type->id); });
    form.text("Name", &EntityType::name);
    form.choice("Role", &EntityType::role, role_names);
    form.pair("Size", &EntityType::size, {1, limits::coordinate, "px"});
    form.color("Colour", &EntityType::color);
    if (type->role != Role::player_start) {
        draw_logic_fields(page, form.part(&EntityType::behaviour), false);
    }
    draw_behaviour_fields(form.part(&EntityType::behaviour), type->role, page.project.movement.mode);
    draw_fields(page, "Fields", type->id);
    draw_clip_fields(page, form);
    draw_other_clips(page, form);
    draw_box_editor(page, *type);
}

} // namespace ledge::editor
