#include "ui/canvas/world_canvas.hpp"

#include "tools/world/level_selection.hpp"
#include "tools/world/world_tool.hpp"
#include "ui/overlays/check_marks.hpp"
#include "ui/panels/action_widgets.hpp"

#include <array>
#include <iterator>
#include <span>
#include <unordered_set>

namespace ledge::editor {
namespace {

constexpr const char* world_menu = "world menu";

/// Shows the open level's floor or, if its levels would be too small to tell apart, those around the open one.
void fit_world(View& view, const Project& project, const LevelEntry& open) {
    const double least_open_level_side = project.world.joined ? 12 : 96;
    WorldRect all;
    for (const LevelEntry& entry : project.levels) {
        all = entry.depth == open.depth ? all.joined(to_world(world_area(project, entry))) : all;
    }
    view.fit(all, scaled(36));
    view.zoom = std::min<double>(view.zoom, ui().theme.scale);
    const WorldRect area = to_world(world_area(project, open));
    const double legible = ui().theme.scale * least_open_level_side / std::max(area.width, area.height);
    if (view.zoom < legible && legible < ui().theme.scale) {
        view.zoom = legible;
        view.center = area.center();
        confine(view, all.grown(scaled(36) / legible));
    }
}

/// A level that is small on the screen is not loaded for its picture.
std::vector<LevelThumbnails::Wish> wishes_for(const std::vector<ShownLevel>& levels) {
    const float smallest_loaded = scaled(40);
    std::vector<LevelThumbnails::Wish> wishes;
    for (const ShownLevel& level : levels) {
        const float side = std::max(level.area.width, level.area.height);
        if (side >= smallest_loaded || level.entry->content.ready()) {
            wishes.push_back({level.entry->id, side});
        }
    }
    return wishes;
}

void show_resize_cursor(Point side) {
    if (side != Point{}) {
        ImGui::SetMouseCursor(side.x != 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    }
}

void draw_context_menu(Actions& actions, bool of_level) {
    if (!ImGui::BeginPopup(world_menu)) {
        return;
    }
    if (of_level) {
        draw_action_row(actions, "view.level", "Open the level");
    }
    constexpr std::array on_level{"level.rename", "level.resize", "level.cut",   "level.duplicate",
                                  "level.raise",  "level.lower",  "level.delete"};
    constexpr std::array beside{"level.add", "select.all", "floor.above", "floor.below", "world.join", "view.fit"};
    for (const char* id : of_level ? std::span<const char* const>(on_level) : beside) {
        draw_action_row(actions, id);
    }
    ImGui::EndPopup();
}

} // namespace

void WorldCanvas::aim(const Workspace& workspace, Framing& framing) {
    const Project& project = workspace.project();
    const LevelEntry& open = project.levels.at(workspace.level_id());
    View& view = framing.view;
    view.screen = free_area();
    const LevelEntry* before = project.levels.find(std::exchange(shown_level_, open.id));
    const bool is_new = before != &open;
    const bool is_other_floor = before != nullptr && before->depth != open.depth;
    const WorldRect area = to_world(world_area(project, open));
    if (!std::exchange(framing.placed, true) || is_other_floor) {
        fit_world(view, project, open);
    } else if (is_new && !view.visible().overlaps(area)) {
        view.center = area.center();
    }
}

void WorldCanvas::on_event(const ToolCanvas& canvas, Actions& actions, const ViewportEvent& event) {
    Workspace& workspace = canvas.workspace;
    const Pointer& pointer = event.pointer;
    if (event.kind == ViewportEvent::Kind::press) {
        const Id level = level_at(workspace.project(), pointer.position, workspace.level_id());
        const bool again = std::exchange(pressed_level_, level) == level && level == workspace.level_id();
        if (event.secondary) {
            if (level && std::ranges::count(selected_levels(workspace), level) == 0) {
                select_levels(workspace, {level});
            }
            return;
        }
        if (again && !pointer.shift && !pointer.control && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            actions.request("view.level");
            return;
        }
    } else if (event.kind == ViewportEvent::Kind::release && event.secondary) {
        menu_is_of_level_ = static_cast<bool>(pressed_level_);
        ImGui::OpenPopup(world_menu);
    }
    hand_to_tools(canvas, event);
}

void WorldCanvas::draw_pictures(const std::vector<ShownLevel>& levels, const View& view, double opacity) const {
    DrawList list;
    std::vector<ScreenRect> unreadable;
    for (const ShownLevel& level : levels) {
        const Texture* picture = thumbnails_.find(level.entry->id);
        if (picture != nullptr && picture->image.allocated()) {
            list.add(*picture, {level.area, picture->image->bounds(), {}, white.faded(opacity)});
            continue;
        }
        list.fill(level.area.clipped(view.screen), colors().control.faded(opacity));
        if (picture != nullptr) {
            unreadable.push_back(level.area);
        }
    }
    draw_art(std::move(list));
    for (const ScreenRect& area : unreadable) {
        draw_icon(area, Icon::warning, colors().danger.faded(opacity));
    }
}

void WorldCanvas::draw_world(const Workspace& workspace, const View& view, Id hovered, const GameVerdict* findings,
                             const TesterOverlay& testers) {
    constexpr double other_floors_opacity = 0.2;
    const Project& project = workspace.project();
    const int floor = shown_floor(workspace);
    const std::vector<Id> selection = selected_levels(workspace);
    const std::unordered_set<Id, IdHash> selected(selection.begin(), selection.end());
    const WorldRect visible = view.visible();
    std::vector<ShownLevel> levels;
    std::vector<ShownLevel> others;
    for (const LevelEntry& entry : project.levels) {
        if (const WorldRect area = to_world(world_area(project, entry)); area.overlaps(visible)) {
            (entry.depth == floor ? levels : others)
                .push_back({&entry, view.to_screen(area), selected.contains(entry.id), entry.id == hovered});
        }
    }
    std::ranges::stable_partition(levels, [&](const ShownLevel& one) { return one.entry->id != workspace.level_id(); });
    std::vector<LevelThumbnails::Wish> wishes = wishes_for(levels);
    std::ranges::copy(wishes_for(others), std::back_inserter(wishes));
    thumbnails_.follow(project, wishes);
    chart_.follow(workspace);

    draw_pictures(others, view, other_floors_opacity);
    draw_pictures(levels, view, 1);
    draw_level_frames(view, levels);
    const ChartView shown{project, view, floor, workspace.level_id(), hovered};
    draw_connections(chart_.chart(), shown);
    draw_things(chart_.chart(), shown);
    if (findings != nullptr) {
        draw_world_findings(view, workspace, *findings);
    }
    draw_tester_sums(view, workspace, testers);
    draw_level_names(view, levels);
    for (const ShownLevel& level : levels) {
        ui().probe.add_control(level.entry->name, level.area.clipped(view.screen));
    }
}

std::optional<Pointer> WorldCanvas::draw(const ToolCanvas& canvas, Actions& actions, const GameVerdict* findings,
                                         const TesterOverlay& testers) {
    Workspace& workspace = canvas.workspace;
    if (!workspace.project().levels.contains(workspace.level_id())) {
        draw_empty_canvas("No level yet", "Click + beside Levels to add one, or drop a text level on the window.");
        return std::nullopt;
    }
    aim(workspace, canvas.framing);
    View& view = canvas.framing.view;
    const ViewportInput input = viewport_.interact("Canvas", view);
    for (const ViewportEvent& event : input.events) {
        on_event(canvas, actions, event);
        request_frame();
    }
    if (has_grid(workspace.project().world) && actions.at("view.grid").is_checked()) {
        draw_world_grid(view, workspace.project().world.grid);
    }
    const bool points = input.pointer && !canvas.toolbox.dragging();
    draw_world(workspace, view,
               points ? level_at(workspace.project(), input.pointer->position, workspace.level_id()) : Id{}, findings,
               testers);
    if (const std::optional<WorldRect> area = resizable_area(workspace, reach_in(view))) {
        draw_resize_handles(view.to_screen(*area));
    }
    if (points) {
        show_resize_cursor(resized_side(workspace, *input.pointer));
    } else if (input.pointer) {
        draw_marks(view, canvas.toolbox.marks(workspace, *input.pointer));
    }
    ui().probe.add_view("Canvas", view);
    ui().probe.add_fact("thumbnails", thumbnails_.busy() || chart_.busy() ? "" : std::to_string(thumbnails_.size()));
    ui().probe.add_fact("openings", std::to_string(chart_.chart().openings.size()));
    draw_context_menu(actions, menu_is_of_level_);
    return input.pointer;
}

} // namespace ledge::editor
