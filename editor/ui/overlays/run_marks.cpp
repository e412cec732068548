// What the canvas shows of runs: the ghost of the last one and jump arcs.
#include "play/jump_arcs.hpp"
#include "ui/kit/viewport.hpp"
#include "ui/overlays/art_marks.hpp"
#include "ui/overlays/overlays.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr Color ghost_color = Color::rgb(0xd9c2ff);
constexpr std::array jump_colors{white, suspicion_color, Color::rgb(0x6cd4ff), Color::rgb(0xff8ad8)}; ///< By JumpKind.

/// The points in that level and in the rooms around it, in its pixels. One that follows a gap counts as a respawn.
Trail trail_around(const Project& project, Id level, const Trail& trail) {
    const LevelEntry& home = project.levels.at(level);
    const LevelEntry* room = &home;
    Trail around;
    bool follows_gap = false;
    for (const TrailPoint& point : trail) {
        room = room != nullptr && room->id == point.level ? room : project.levels.find(point.level);
        const bool shows = room == &home || (room != nullptr && project.world.joined && room->depth == home.depth);
        if (shows) {
            around.push_back({level, point.box.moved(to_world(room->place - home.place)),
                              follows_gap ? Happening::respawn : point.happened});
        }
        follows_gap = !shows;
    }
    return around;
}

void draw_trail(const View& view, const Trail& trail, Color color) {
    std::vector<WorldPoint> stretch;
    for (const TrailPoint& point : trail) {
        if (point.happened == Happening::door || point.happened == Happening::respawn) {
            draw_path_line(view, std::exchange(stretch, {}), color);
        }
        stretch.push_back(point.box.center());
    }
    draw_path_line(view, stretch, color);
    for (const TrailPoint& point : trail) {
        // A fall ends below the level, so its mark is kept in view.
        ScreenPoint center = view.to_screen(point.box.center());
        center.y =
            point.happened == Happening::death ? std::min(center.y, view.screen.bottom() - scaled(12)) : center.y;
        if (!view.screen.contains(center)) {
            continue;
        }
        if (point.happened == Happening::jump) {
            draw_disc(center, scaled(5), mark_shadow);
            draw_disc(center, scaled(4), color);
        } else if (point.happened == Happening::death) {
            draw_badge(center, Icon::close, trouble_color);
        } else if (point.happened == Happening::goal) {
            draw_badge(center, Icon::flag, color);
        }
    }
}

std::string reading_of(const std::vector<JumpArc>& arcs) {
    const auto most = [&](JumpKind kind, double JumpArc::* measure) {
        double found = 0;
        for (const JumpArc& arc : arcs) {
            found = arc.kind == kind ? std::max(found, arc.*measure) : found;
        }
        return found;
    };
    std::string reading =
        fmt::format("{:.1f} up  ·  {:.1f} across standing, {:.1f} running",
                    std::max(most(JumpKind::standing, &JumpArc::height), most(JumpKind::running, &JumpArc::height)),
                    most(JumpKind::standing, &JumpArc::length), most(JumpKind::running, &JumpArc::length));
    for (const auto& [kind, words] : {std::pair{JumpKind::air_jumps, "air jumps"}, {JumpKind::dash, "a dash"}}) {
        if (std::ranges::count(arcs, kind, &JumpArc::kind) > 0) {
            reading += fmt::format("\n{:.1f} up  ·  {:.1f} across with {}", most(kind, &JumpArc::height),
                                   most(kind, &JumpArc::length), words);
        }
    }
    return reading;
}

void draw_jump_arcs(const View& view, const std::vector<JumpArc>& arcs) {
    // The longer jumps begin as the shorter ones do, and lie under them.
    for (std::size_t index = arcs.size(); index-- > 0;) {
        draw_path_line(view, arcs[index].feet, jump_colors[static_cast<std::size_t>(arcs[index].kind)]);
    }
    if (arcs.empty()) {
        return;
    }
    const std::string reading = reading_of(arcs);
    const float drop = scaled(30) + scaled(15) * static_cast<float>(std::ranges::count(reading, '\n'));
    draw_tag(view.to_screen(arcs.front().feet.front()) + ScreenPoint{0, drop}, reading);
    ui().probe.add_fact("arcs", reading);
}

} // namespace

void RunMarks::draw_ghost(const View& view, const Workspace& workspace, const Shared<Run>& run) {
    const Project& project = workspace.project();
    if (!traced_run_.same_as(run) || traced_project_ != project) {
        traced_run_ = run;
        traced_project_ = project;
        ghost_.clear();
        ghost_ = trail_of(worlds_, *traced_run_);
    }
    draw_trail(view, trail_around(project, workspace.level_id(), ghost_), ghost_color);
    if (!ghost_.empty()) {
        ui().probe.add_fact("ghost", fmt::format("{:.0f} {:.0f}", ghost_.back().box.x, ghost_.back().box.y));
    }
}

void RunMarks::draw(const View& view, const Workspace& workspace, const LevelOverlays& overlays,
                    const std::optional<Pointer>& pointer) {
    const bool has_ghost = overlays.preferences.show_ghost && !overlays.play.test &&
                           workspace.project().levels.contains(overlays.play.last_run->level);
    const bool has_arcs = overlays.canvas.show_jump_arcs && pointer;
    try {
        if (has_ghost || has_arcs) {
            worlds_.use(workspace.project());
        }
        if (has_ghost) {
            draw_ghost(view, workspace, overlays.play.last_run);
        }
        if (has_arcs) {
            draw_jump_arcs(view, jump_arcs(worlds_, workspace.level_id(), pointer->position, overlays.play.holdings));
        }
    } catch (const std::runtime_error& failure) {
        draw_tag({view.screen.center().x, view.screen.y + scaled(32)}, failure.what());
    }
}

} // namespace ledge::editor
