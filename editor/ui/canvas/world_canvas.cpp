#include "ui/canvas/world_canvas.hpp"

#include "edit/project_edits.hpp"
#include "ui/canvas/canvas_tools.hpp"

namespace ledge::editor {
namespace {

/// A level that is smaller than this on the screen is not loaded for its picture.
constexpr float smallest_pictured_level = 40;

/// Shows every level or, if they would be too small to tell apart, those around the open one.
void fit_world(View& view, const Project& project, Id open) {
    constexpr double least_open_level_side = 96;
    WorldRect all;
    for (const LevelEntry& entry : project.levels) {
        all = all.joined(to_world(world_area(project, entry)));
    }
    view.fit(all, scaled(36));
    view.zoom = std::min<double>(view.zoom, ui().theme.scale);
    if (const LevelEntry* entry = project.levels.find(open)) {
        const WorldRect area = to_world(world_area(project, *entry));
        const double legible = ui().theme.scale * least_open_level_side / std::max(area.width, area.height);
        if (view.zoom < legible && legible < ui().theme.scale) {
            view.zoom = legible;
            view.center = area.center();
            confine(view, all.grown(scaled(36) / legible));
        }
    }
}

/// It bends to its left, so that the doors of a pair do not hide each other.
void draw_door_arrow(ScreenPoint from, ScreenPoint to, Color color) {
    constexpr Color shadow = Color::rgb(0x11131a, 170);
    constexpr float bend = 0.14F;
    const ScreenPoint span = to - from;
    const ScreenPoint pull = from + ScreenPoint{span.x / 2 + span.y * bend, span.y / 2 - span.x * bend};
    const ScreenPoint last = to - pull;
    const float length = std::max(std::hypot(last.x, last.y), 1.0F);
    for (const bool is_shadow : {true, false}) {
        const float extra = is_shadow ? scaled(1) : 0;
        const Color ink = is_shadow ? shadow : color;
        const ScreenPoint along{last.x / length * (scaled(5) + extra), last.y / length * (scaled(5) + extra)};
        const ScreenPoint across{-along.y, along.x};
        ImGui::GetWindowDrawList()->AddBezierQuadratic(to_imgui(from), to_imgui(pull), to_imgui(to), packed(ink),
                                                       scaled(2) + 2 * extra);
        draw_disc(from, scaled(3) + extra, ink);
        draw_triangle(to + along, to - along + across, to - along - across, ink);
    }
}

} // namespace

void WorldCanvas::aim(const Workspace& workspace, Framing& framing) {
    View& view = framing.view;
    view.screen = free_area();
    if (!std::exchange(framing.placed, true)) {
        fit_world(view, workspace.project(), workspace.level_id());
    }
    const LevelEntry* open = workspace.project().levels.find(workspace.level_id());
    const bool is_new = std::exchange(shown_level_, workspace.level_id()) != workspace.level_id() && open != nullptr;
    if (is_new && !view.visible().contains(to_world(world_area(workspace.project(), *open)).center())) {
        fit_world(view, workspace.project(), open->id);
    }
}

void WorldCanvas::move_level(Document& document, Drag& drag, const Pointer& pointer) {
    const WorldPoint by = pointer.position - drag.pressed;
    if (!drag.moved && std::hypot(by.x, by.y) > pointer.reach) {
        drag.moved = true;
        document.begin("Move level");
    }
    const Size step = pointer.alt ? Size{1, 1} : document.project().tile_size;
    const WorldPoint place{std::round((drag.start.x + by.x) / step.width) * step.width,
                           std::round((drag.start.y + by.y) / step.height) * step.height};
    if (drag.moved) {
        document.update([&](Project& project) { place_level(project, drag.level, place); });
    }
}

void WorldCanvas::on_event(Workspace& workspace, const Navigator& navigator, const ViewportEvent& event) {
    if (event.kind == ViewportEvent::Kind::press && !event.secondary) {
        const Id level = level_at(workspace.project(), event.pointer.position, workspace.level_id());
        if (level && level == workspace.level_id() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            navigator.show_level(level);
        } else if (level) {
            workspace.open_level(level);
            shown_level_ = level;
            drag_ = Drag{level, event.pointer.position, workspace.project().levels.at(level).place};
        }
    } else if (drag_ && event.kind == ViewportEvent::Kind::cancel) {
        workspace.document.cancel();
        drag_.reset();
    } else if (drag_) {
        move_level(workspace.document, *drag_, event.pointer);
        if (event.kind == ViewportEvent::Kind::release) {
            workspace.document.commit();
            drag_.reset();
        }
    }
    request_frame();
}

void WorldCanvas::draw_level(const Project& project, const LevelEntry& entry, const View& view, bool selected,
                             bool hovered) const {
    const ScreenRect area = view.to_screen(world_area(project, entry));
    const Thumbnail* thumbnail = thumbnails_.find(entry.id);
    const ScreenRect shown = area.clipped(view.screen.grown(scaled(4)));
    fill_rect(shown, colors().control);
    if (thumbnail != nullptr && thumbnail->picture.image.allocated()) {
        DrawList list;
        list.add(thumbnail->picture, {area, thumbnail->picture.image->bounds()});
        draw_art(std::move(list));
    } else if (thumbnail != nullptr) {
        draw_icon(area, Icon::warning, colors().danger);
    }
    const float pen = scaled(selected ? 2 : 1);
    outline_rect(shown.grown(pen), selected ? colors().accent : hovered ? colors().text : colors().border, pen);
    if (area.width >= scaled(smallest_pictured_level)) {
        draw_text({shown.x, area.y - scaled(22), shown.width, scaled(20)}, entry.name,
                  selected ? colors().text : colors().muted, Align::left, selected ? Font::bold : Font::regular);
    }
    ui().probe.add_control(entry.name, area.clipped(view.screen));
}

void WorldCanvas::draw_doors(const Project& project, const LevelEntry& entry, const View& view, bool selected) const {
    const Thumbnail* thumbnail = thumbnails_.find(entry.id);
    if (thumbnail == nullptr) {
        return;
    }
    for (const Door& door : thumbnail->doors) {
        const ScreenPoint from = view.to_screen(to_world(door.area.moved(entry.place)).center());
        if (const std::optional<WorldPoint> arrival = door_arrival(project, door.destination)) {
            draw_door_arrow(from, view.to_screen(*arrival), selected ? colors().accent : white);
            ui().probe.add_fact("door from " + entry.name, project.levels.at(door.destination.level).name);
        } else {
            draw_disc(from, scaled(7), white);
            draw_icon({from.x, from.y, 0, 0}, Icon::error, colors().danger);
        }
    }
}

std::optional<Pointer> WorldCanvas::draw(Workspace& workspace, const Navigator& navigator) {
    if (workspace.project().levels.empty()) {
        draw_empty_canvas("No level yet", "Click + beside Levels to add one, or drop a text level on the window.");
        return std::nullopt;
    }
    Framing& framing = navigator.framing();
    aim(workspace, framing);
    View& view = framing.view;
    const ViewportInput input = viewport_.interact("Canvas", view);
    if (drag_ && (key_pressed(Key::escape) || drag_->level != workspace.level_id())) {
        on_event(workspace, navigator, {ViewportEvent::Kind::cancel});
    }
    for (const ViewportEvent& event : input.events) {
        on_event(workspace, navigator, event);
    }

    const Project& project = workspace.project();
    const Id open = workspace.level_id();
    const Id hovered = input.pointer ? level_at(project, input.pointer->position, open) : Id{};
    std::vector<const LevelEntry*> in_view;
    std::vector<LevelThumbnails::Wish> wishes;
    for (const LevelEntry& entry : project.levels) {
        const ScreenRect area = view.to_screen(world_area(project, entry));
        if (area.grown(scaled(24)).overlaps(view.screen)) {
            in_view.push_back(&entry);
            const float side = std::max(area.width, area.height);
            if (side >= scaled(smallest_pictured_level) || entry.content.ready()) {
                wishes.push_back({entry.id, side});
            }
        }
    }
    thumbnails_.follow(project, wishes);
    std::ranges::stable_partition(in_view, [open](const LevelEntry* one) { return one->id != open; });
    for (const LevelEntry* entry : in_view) {
        draw_level(project, *entry, view, entry->id == open, entry->id == hovered);
    }
    for (const LevelEntry& entry : project.levels) {
        draw_doors(project, entry, view, entry.id == open);
    }
    ui().probe.add_view("Canvas", view);
    ui().probe.add_fact("thumbnails", thumbnails_.busy() ? "" : std::to_string(thumbnails_.size()));
    return input.pointer;
}

} // namespace ledge::editor
