// An entity type's box over its art: dragged by its sides to resize it, and by its middle to move the pivot.
#include "edit/entity_boxes.hpp"
#include "ui/inspector/pages.hpp"
#include "ui/panels/action_widgets.hpp"

namespace ledge::editor {
namespace {

/// -1, 0 or 1 on each axis.
Point side_at(ScreenRect box, ScreenPoint point) {
    const auto along = [](float at, float start, float length) {
        const float reach = std::min(scaled(6), length / 3);
        return at < start + reach ? -1 : at > start + length - reach ? 1 : 0;
    };
    return {along(point.x, box.x, box.width), along(point.y, box.y, box.height)};
}

Rect dragged_box(Rect box, Point side, Point by) {
    if (side == Point{}) {
        return box.moved(by);
    }
    const auto pull = [](int& start, int& length, int end, int distance) {
        const int grown = std::max(1, length + end * distance);
        start -= end < 0 ? grown - length : 0;
        length = grown;
    };
    pull(box.x, box.width, side.x, by.x);
    pull(box.y, box.height, side.y, by.y);
    return box;
}

} // namespace

void draw_box_editor(PageContext& page, const EntityType& type) {
    const FoundTile portrait = portrait_of(page.project, type);
    if (!portrait) {
        return;
    }
    section_title("Box");
    const Hit hit = hit_area("Box over the art", {free_area().width, scaled(132)});
    tooltip("Drag a side to resize the box, or its middle to move it over the art.");
    const Region& region = portrait.type->region;
    const Rect art = region.rect.moved(Point{} - region.rect.origin());
    const Rect box = box_over_art(page.project, type);
    std::optional<BoxDrag>& drag = page.box_drag;
    View view{hit.area};
    view.fit(to_world(art.joined(box)), scaled(10));
    if (!hit.held) {
        drag.reset();
    } else if (!drag) {
        drag = BoxDrag{view, box, side_at(view.to_screen(box), ui().pointer), ui().pointer};
    } else {
        const auto pixels = [&](float length) { return static_cast<int>(std::lround(length / drag->view.zoom)); };
        const ScreenPoint moved = ui().pointer - drag->start;
        if (const Rect wanted = dragged_box(drag->box, drag->side, {pixels(moved.x), pixels(moved.y)}); wanted != box) {
            edit_from_widget(page.workspace, "Change the box",
                             [&](Project& project) { set_box_over_art(project, type.id, wanted); });
        }
    }
    view = drag ? drag->view : view;
    {
        const ClipScope clip(hit.area.clipped(clip_area()));
        draw_checkerboard(hit.area);
        DrawList list;
        list.add(page.art.texture(*portrait.tileset, portrait.tileset->image_of(region)),
                 {view.to_screen(art), region.rect});
        draw_art(std::move(list));
        const ScreenRect shown = view.to_screen(box);
        outline_rect(shown, colors().accent, scaled(2));
        draw_disc({shown.center().x, shown.bottom()}, scaled(3), colors().accent);
        ui().probe.add_view("Box", view);
    }
    const float half = std::floor((free_area().width - scaled(4)) / 2);
    action_button(page.actions, "entity_type.fit", {.width = half}, "Fit to sprite");
    ImGui::SameLine(0, scaled(4));
    action_button(page.actions, "entity_type.fit_feet", {.width = half}, "Fit to feet");
}

} // namespace ledge::editor
