// What the canvas shows of runs: the ghost of the last one, the solver's findings, and jump arcs.
#include "play/jump_arcs.hpp"
#include "ui/kit/viewport.hpp"
#include "ui/overlays/overlays.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

// These lie over art, so they do not follow the theme.
constexpr Color mark_shadow = Color::rgb(0x11131a, 170);
constexpr Color ghost_color = Color::rgb(0xd9c2ff);
constexpr Color route_color = Color::rgb(0x62f0a0);
constexpr Color trouble_color = Color::rgb(0xff5468);
constexpr Color suspicion_color = Color::rgb(0xffd166);
constexpr std::array jump_colors{white, suspicion_color, Color::rgb(0x6cd4ff), Color::rgb(0xff8ad8)}; ///< By JumpKind.
constexpr Color reach_color = Color::rgb(0x9b5cff, 85);

/// Points that are off the screen, or nearly on top of the one before, are left out.
void draw_path_line(const View& view, const std::vector<WorldPoint>& points, Color color) {
    const ScreenRect near = view.screen.grown(view.screen.height);
    std::vector<std::pair<ScreenPoint, ScreenPoint>> segments;
    ScreenPoint from = points.empty() ? ScreenPoint{} : view.to_screen(points.front());
    for (const WorldPoint& point : points) {
        const ScreenPoint to = view.to_screen(point);
        if (std::hypot(to.x - from.x, to.y - from.y) >= scaled(4) || &point == &points.back()) {
            if (near.contains(to)) {
                segments.emplace_back(from, to);
            }
            from = to;
        }
    }
    for (const auto& [ink, width] : {std::pair{mark_shadow, scaled(4)}, {color, scaled(2)}}) {
        for (const auto& [first, last] : segments) {
            draw_line(first, last, ink, width);
        }
    }
}

void draw_badge(ScreenPoint center, Icon icon, Color color) {
    draw_disc(center, scaled(11), mark_shadow);
    draw_icon(ScreenRect{center.x, center.y}.grown(scaled(10)), icon, color);
}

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

void draw_reach(const View& view, const Level& level, const ReachMap& reach) {
    const GridGeometry grid = level.geometry();
    const CellRect cells = grid.cells_in(view.visible());
    DrawList shading;
    for (const Area& run : reach.runs_in({cells.x, cells.y, cells.width, cells.height})) {
        shading.fill(view.to_screen(grid.pixels_of({run.x, run.y, run.width, run.height})), reach_color);
    }
    draw_art(std::move(shading));
}

void draw_findings(const View& view, const Project& project, const LevelVerdict& verdict) {
    const Level& level = project.level(verdict.level);
    constexpr double stale_opacity = 0.4;
    const Solution& solution = *verdict.solution;
    if (solution.verdict != Verdict::completable) {
        draw_reach(view, level, solution.reach);
    }
    draw_trail(view, trail_around(project, verdict.level, *verdict.route),
               route_color.faded(verdict.stale ? stale_opacity : 1));
    for (const Item& item : solution.unreached) {
        const ScreenRect box = view.to_screen(to_world(item.box)).grown(scaled(2));
        outline_rect(box.grown(1), mark_shadow, scaled(4), scaled(4));
        outline_rect(box, suspicion_color, scaled(2), scaled(4));
    }
    for (const GridPlace& trap : solution.traps) {
        draw_badge(view.to_screen(level.geometry().cell_box({trap.x, trap.y})).center(), Icon::warning,
                   suspicion_color);
    }
    if (solution.closest && to_world(*solution.closest).overlaps(view.visible())) {
        draw_marks(view, {.frames = {{to_world(*solution.closest), MarkStyle::warning, "Came closest"}}});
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
    for (auto arc = arcs.rbegin(); arc != arcs.rend(); ++arc) {
        draw_path_line(view, arc->feet, jump_colors[static_cast<std::size_t>(arc->kind)]);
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
    if (const LevelVerdict* verdict = overlays.findings;
        verdict != nullptr && verdict->solution && verdict->level == workspace.level_id()) {
        draw_findings(view, workspace.project(), *verdict);
    }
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
