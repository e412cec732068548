#include "ui/kit/widgets.hpp"
#include "ui/panels/bars.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

std::string hint_for(const CanvasStatus& status, const Actions& actions) {
    if (!status.play) {
        return status.tool_hint + "  ·  Space or middle drag: pan  ·  Wheel: zoom";
    }
    const std::string stop_key = actions.at("play.toggle").first_shortcut();
    const Movement& movement = status.play->world().movement();
    return fmt::format("Arrows or WASD: move{}{}  ·  Enter: use  ·  {}: stop  ·  The mouse still edits",
                       movement.mode == MovementMode::platformer ? "  ·  Space: jump" : "",
                       movement.dash ? "  ·  Shift: dash" : "", stop_key.empty() ? "Esc" : stop_key);
}

std::string place_text(const Workspace& workspace, const CanvasStatus& status) {
    if (!status.pointer) {
        return {};
    }
    const Point pixel = pixel_at(*status.pointer);
    if (workspace.mode != Mode::level || workspace.level() == nullptr) {
        return fmt::format("{}, {} px", pixel.x, pixel.y);
    }
    const Layer* layer = workspace.layer();
    if (layer == nullptr || !layer->has_cells()) {
        const CellPoint tile = workspace.level()->geometry().cell_at(pixel);
        return fmt::format("{}, {}", tile.x, tile.y);
    }
    const CellPoint place = layer->geometry().cell_at(*status.pointer);
    const FoundTile tile = workspace.project().find_tile(layer->cells.at(place).tile());
    return fmt::format("{}, {}{}", place.x, place.y, tile ? "   " + tile_name(*tile.tileset, *tile.type) : "");
}

std::pair<std::string, Color> save_state(const Session& session) {
    if (const std::string job = session.jobs().title(); !job.empty()) {
        return {job + "…", colors().muted};
    }
    if (session.workspace().document.modified()) {
        return {"Unsaved changes", colors().warning};
    }
    return {session.folder() ? "Saved" : "Not saved yet", session.folder() ? colors().good : colors().muted};
}

/// Takes its room off the right of `area`.
void draw_problem_count(ScreenRect& area, Actions& actions, const ProblemWatcher& problems) {
    const ProblemCount count = problems.count();
    const std::string text = problems.has_result() ? to_string(count) : "Checking…";
    const float icon_width = scaled(24);
    const float width = icon_width + text_width(text, Font::small) + scaled(6);
    ImGui::SetCursorScreenPos({area.right() - width, area.y});
    const Hit hit = hit_area("Problem count", {width, area.height});
    tooltip("Show the problems", actions.at("view.problems").first_shortcut());
    if (hit.hovered) {
        fill_rect(hit.area, colors().control);
    }
    if (hit.clicked) {
        actions.request("view.problems");
    }
    const Color color = count.errors > 0 ? colors().danger : count.warnings > 0 ? colors().warning : colors().muted;
    const Icon icon = count.errors > 0 ? Icon::error : count.warnings > 0 ? Icon::warning : Icon::check;
    draw_icon({hit.area.x, area.y, icon_width, area.height}, problems.has_result() ? icon : Icon::none, color);
    draw_text(hit.area.moved({icon_width, 0}), text, color, Align::left, Font::small);
    area.width -= width + scaled(6);
}

} // namespace

void draw_status_bar(const Session& session, Actions& actions, const CanvasStatus& status) {
    constexpr double smallest_whole_zoom = 10;
    const double zoom = status.zoom * 100;
    ScreenRect area = free_area();
    area = {area.x + scaled(10), area.y, area.width - scaled(20), area.height};
    const auto put_right = [&](std::string_view text, float width, Color color) {
        draw_text({area.right() - width, area.y, width, area.height}, text, color, Align::right, Font::small);
        area.width -= width + scaled(12);
    };
    const auto [state, color] = save_state(session);
    ui().probe.add_fact("save", state);
    put_right(state, std::max(text_width(state, Font::small), scaled(84)), color);
    draw_problem_count(area, actions, session.problems());
    put_right(fmt::format("{:.{}f}%", zoom, zoom < smallest_whole_zoom ? 1 : 0), scaled(48), colors().muted);
    const std::string place = place_text(session.workspace(), status);
    put_right(place, std::min(text_width(place, Font::small), scaled(240)), colors().text);
    const std::string hint = hint_for(status, actions);
    ui().probe.add_fact("hint", hint);
    draw_text(area, hint, colors().muted, Align::left, Font::small);
}

} // namespace ledge::editor
