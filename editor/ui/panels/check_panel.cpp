// What the solver found in the open level: the verdict in the toolbar, and the details under the canvas.
#include "ui/panels/action_widgets.hpp"
#include "ui/panels/bars.hpp"
#include "ui/panels/bottom_panel.hpp"
#include "ui/widget_edits.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

struct VerdictWords {
    std::string_view label;
    Icon icon = Icon::none;
    Color color;
    std::string meaning;
};

VerdictWords words_for(const LevelVerdict& verdict) {
    if (!verdict.error.empty()) {
        return {"Cannot check", Icon::error, colors().danger, verdict.error};
    }
    if (!verdict.solution) {
        return {"Checking", Icon::history, colors().muted, "Searching for a run that finishes this level."};
    }
    const Solution& solution = *verdict.solution;
    switch (solution.verdict) {
    case Verdict::completable: {
        const double seconds = static_cast<double>(solution.proof->ticks()) / verdict.tick_rate;
        return {solution.tight ? "Only just" : "Completable", Icon::check,
                solution.tight ? colors().warning : colors().good,
                fmt::format("A run of {:.1f} s reaches the goal.{}", seconds,
                            solution.tight ? " It needs very tight timing, and no easier one was found." : "")};
    }
    case Verdict::impossible:
        return {"Impossible", Icon::error, colors().danger, "The goal is walled off, even for a player who could fly."};
    case Verdict::no_route_found:
        return {"No route found", Icon::warning, colors().warning,
                "The search ended without a run, which is not a proof. The shading is where it got to."};
    case Verdict::no_goal:
        break;
    }
    return {"No goal", Icon::flag, colors().muted, "Place a goal or a door, and Ledge looks for a way there."};
}

/// A row that shows a place when it is clicked.
void finding_row(const Workspace& workspace, const Navigator& navigator, Actions& actions, const std::string& text,
                 Icon icon, WorldRect area) {
    const GridGeometry grid = workspace.level()->geometry();
    const CellPoint cell = grid.cell_at(area.center());
    if (list_row(text, {.icon = icon, .icon_color = colors().warning, .detail = fmt::format("{}, {}", cell.x, cell.y)})
            .clicked) {
        actions.request([&workspace, navigator, area] { navigator.reveal(workspace.level_id(), area); });
    }
}

void draw_finding_rows(const Workspace& workspace, const Navigator& navigator, Actions& actions,
                       const Solution& solution) {
    if (solution.closest) {
        finding_row(workspace, navigator, actions, "The search came closest here", Icon::flag,
                    to_world(*solution.closest));
    }
    visible_rows(solution.traps.size() + solution.unreached.size(), [&](std::size_t index) {
        if (index < solution.traps.size()) {
            const GridPlace cell = solution.traps[index];
            finding_row(workspace, navigator, actions, "A suspected trap: no way on or back was found", Icon::warning,
                        to_world(workspace.level()->geometry().cell_box({cell.x, cell.y})));
            return;
        }
        const Item& item = solution.unreached[index - solution.traps.size()];
        finding_row(workspace, navigator, actions,
                    fmt::format("A {} that was not reached", item_kind_names[static_cast<std::size_t>(item.kind)]),
                    Icon::coin, to_world(item.box));
    });
}

void draw_run_row(Workspace& workspace, const Navigator& navigator, Actions& actions, const LevelVerdict& verdict,
                  const SavedRun& run) {
    const IdScope scope(run.id.value);
    const auto failure = verdict.run_failures.find(run.id);
    const bool fails = failure != verdict.run_failures.end();
    const RowStyle style{.icon = fails ? Icon::error : Icon::play,
                         .icon_color = verdict.stale ? colors().faint
                                       : fails       ? colors().danger
                                                     : colors().good,
                         .detail = fails ? failure->second : "Saved run",
                         .reserved = control_height()};
    if (list_row(run.name, style).clicked && run.read_error.empty()) {
        actions.request(
            [&workspace, navigator, run] { navigator.start_watching(run_of(workspace.level_id(), run.replay)); });
    }
    ImGui::SameLine();
    if (icon_button("Delete " + run.name, Icon::trash)) {
        edit_from_widget(workspace, "Delete run", [&](Project& project) { project.runs.remove(run.id); });
    }
}

} // namespace

void verdict_button(const LevelVerdict& verdict, bool dragging, Actions& actions, ScreenPoint size) {
    constexpr double face_opacity = 0.14;
    const VerdictWords words = words_for(verdict);
    const bool stale = verdict.stale || dragging;
    const Color color = stale ? colors().faint : words.color;
    const Hit hit = hit_area("Verdict", size);
    tooltip(stale ? "Checking again after your edit." : words.meaning, actions.at("view.check").first_shortcut());
    fill_rect(hit.area, color.faded(hit.hovered ? 2 * face_opacity : face_opacity), scaled(4));
    const float left = hit.area.center().x - (text_width(words.label) + scaled(22)) / 2;
    draw_icon({left, hit.area.y, scaled(18), size.y}, stale ? Icon::history : words.icon, color);
    draw_text({left + scaled(22), hit.area.y, size.x, size.y}, words.label, color);
    ui().probe.add_fact("verdict", stale ? "stale" : words.label);
    if (hit.clicked) {
        actions.request("view.check");
    }
}

void draw_check_details(Workspace& workspace, const Navigator& navigator, Actions& actions,
                        const LevelVerdict& verdict) {
    const Project project = workspace.project();
    const ScrollArea scroll("check");
    if (workspace.level() == nullptr) {
        paragraph("Open a level to check it.");
        return;
    }
    paragraph(words_for(verdict).meaning, verdict.stale ? colors().faint : colors().text);
    const TightRows rows;
    for (const SavedRun& run : project.runs) {
        if (run.level == verdict.level || !project.levels.contains(run.level)) {
            draw_run_row(workspace, navigator, actions, verdict, run);
        }
    }
    for (const Id level : verdict.doorless_levels) {
        const LevelEntry* entry = project.levels.find(level);
        if (entry != nullptr &&
            list_row("No door leads to " + entry->name, {.icon = Icon::level, .icon_color = colors().warning})
                .clicked) {
            actions.request([navigator, level] { navigator.show_level(level); });
        }
    }
    if (!verdict.solution) {
        return;
    }
    draw_finding_rows(workspace, navigator, actions, *verdict.solution);
    const Solution& solution = *verdict.solution;
    if (!verdict.whole) {
        paragraph("Mapping the level…", colors().faint);
    } else if (!solution.mapped) {
        paragraph("The level is too large to map whole, so coins and traps are not listed.", colors().faint);
    } else if (solution.unreached.empty() && solution.traps.empty()) {
        paragraph("Every coin, sign and door was reached, and no trap was found.");
    }
}

} // namespace ledge::editor
