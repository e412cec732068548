#include "ui/panels/verdict_words.hpp"

#include "ui/panels/action_widgets.hpp"
#include "ui/panels/bars.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ledge::editor {
namespace {

VerdictWords words_for_proof(const Project& project, const GameVerdict& verdict) {
    const GameCheck& check = *verdict.check;
    const std::string run = fmt::format("A run of {:.1f} s {}", check.seconds(check.proof()->ticks()),
                                        check.is_linked() ? "finishes the game" : "reaches the goal");
    if (std::ranges::any_of(*verdict.findings, [&](const Finding& finding) {
            return finding.kind == FindingKind::soft_lock && find_acceptance(project, finding) == nullptr;
        })) {
        return {"Soft-lock", Icon::warning, colors().warning, run + ", but the player may get stuck."};
    }
    if (const std::optional<Margin> margin = check.margin(); margin && margin->is_tight()) {
        return {"Only just", Icon::check, colors().warning,
                run + ". It needs very tight timing, and no easier one was found."};
    }
    return {"Completable", Icon::check, colors().good, run + "."};
}

/// Logic in the way, or else an obstacle, or else how near the player came.
std::string reason_for_no_proof(const Project& project, const GameCheck& check) {
    const std::vector<Blocker>& blockers = check.solution.blockers;
    if (!blockers.empty() && blockers.front().kind != Blocker::Kind::dead_end) {
        return " " + blockers.front().text;
    }
    for (const auto& [level, advice] : check.advice) {
        if (advice.obstacle) {
            const LevelEntry* entry = check.is_linked() ? project.levels.find(level) : nullptr;
            return " " + (entry != nullptr ? entry->name + ": " : "") + as_sentence(describe(*advice.obstacle));
        }
    }
    return blockers.empty() ? "" : " " + blockers.front().text;
}

VerdictWords words_for_no_proof(const Project& project, const GameVerdict& verdict) {
    const GameCheck& check = *verdict.check;
    const std::string reason = reason_for_no_proof(project, check);
    if (check.solution.verdict == Verdict::impossible) {
        return {"Impossible", Icon::error, colors().danger, "No run reaches the goal." + reason};
    }
    if (verdict.next == CheckStage::proof) {
        return {"No route yet", Icon::history, colors().warning, "A first look found no run. The search goes on."};
    }
    if (check.solution.ran_out) {
        return {"Gave up", Icon::warning, colors().warning,
                "The search ran out of work, so there may still be a route."};
    }
    return {"No route found", Icon::error, colors().danger, "The search found no run to the goal." + reason};
}

/// Returns whether it was clicked.
bool draw_verdict_face(std::string_view name, const VerdictWords& words, bool stale, ScreenPoint size,
                       std::string_view label) {
    constexpr double face_opacity = 0.14;
    const Color color = stale ? colors().faint : words.color;
    const Hit hit = hit_area(name, size);
    fill_rect(hit.area, color.faded(hit.hovered ? 2 * face_opacity : face_opacity), scaled(4));
    const float left = hit.area.center().x - (label.empty() ? scaled(18) : text_width(label) + scaled(22)) / 2;
    draw_icon({left, hit.area.y, scaled(18), size.y}, stale ? Icon::history : words.icon, color);
    draw_text({left + scaled(22), hit.area.y, size.x, size.y}, label, color);
    return hit.clicked;
}

} // namespace

VerdictWords words_for_game(const Project& project, const GameVerdict& verdict) {
    if (!verdict.error.empty()) {
        return {"Cannot check", Icon::error, colors().danger, verdict.error};
    }
    if (verdict.is_skipped) {
        return {"Not checked", Icon::hidden, colors().muted, "The project says that this level is not to be checked."};
    }
    if (!verdict.check) {
        return {"Checking", Icon::history, colors().muted, "Searching for a run that reaches the goal."};
    }
    if (verdict.check->solution.verdict == Verdict::no_goal) {
        return {"No goal", Icon::flag, colors().muted, "Place a goal, and Ledge looks for a way there."};
    }
    return verdict.check->solution.proof ? words_for_proof(project, verdict) : words_for_no_proof(project, verdict);
}

std::optional<VerdictWords> words_for_room(const Project& project, const GameVerdict& verdict, Id level) {
    const GameCheck* check = verdict.check.get();
    const LevelReport* report = check != nullptr ? check->solution.find_level(level.value) : nullptr;
    if (report == nullptr || !check->is_linked() || !project.levels.contains(level)) {
        return std::nullopt;
    }
    if (!project.levels.at(level).checked) {
        return VerdictWords{"Not checked", Icon::hidden, colors().muted, "This level is not to be checked."};
    }
    const bool is_mapped = check->solution.mapped;
    const std::string with = is_mapped && !report->needs.empty() ? " with " + format_holdings(report->needs) : "";
    if (report->verdict == Verdict::completable) {
        return VerdictWords{"Completable", Icon::level, colors().good,
                            fmt::format("This level is reached{}, and a run gets through it in {:.1f} s.", with,
                                        check->seconds(report->ticks))};
    }
    if (report->reached && report->verdict == Verdict::no_goal) {
        return VerdictWords{"Reached", Icon::level, colors().good, fmt::format("This level is reached{}.", with)};
    }
    if (!is_mapped) {
        return VerdictWords{"Not known", Icon::level, colors().muted, "No run through this level is known yet."};
    }
    if (report->reached) {
        return VerdictWords{"No way on", Icon::warning, colors().warning,
                            fmt::format("This level is reached{}, but no way on through it was found.", with)};
    }
    return VerdictWords{"Not reached", Icon::close, colors().danger, "No run from the start reaches this level."};
}

void verdict_button(const Workspace& workspace, const GameVerdict& verdict, Actions& actions, ScreenPoint size) {
    constexpr std::string_view stale_words = "Checking again after your edit.";
    const bool stale = verdict.stale || workspace.document.dragging();
    const VerdictWords game = words_for_game(workspace.project(), verdict);
    const std::optional<VerdictWords> room = words_for_room(workspace.project(), verdict, workspace.level_id());
    const float room_width = room ? scaled(26) : 0;
    bool clicked = draw_verdict_face("Verdict", game, stale, {size.x - room_width, size.y}, game.label);
    tooltip(stale ? stale_words : game.meaning, actions.at("view.check").first_shortcut());
    ui().probe.add_fact("verdict", stale ? "stale" : game.label);
    ui().probe.add_fact("checked", !stale && verdict.next == CheckStage::done ? "all" : "");
    if (room) {
        ImGui::SameLine(0, scaled(2));
        clicked = draw_verdict_face("Room", *room, stale, {room_width - scaled(2), size.y}, "") || clicked;
        tooltip(stale ? stale_words : room->meaning);
        ui().probe.add_fact("room", stale ? "stale" : room->label);
    }
    if (clicked) {
        actions.request("view.check");
    }
}

} // namespace ledge::editor
