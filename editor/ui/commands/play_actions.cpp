#include "ui/commands/action_table.hpp"
#include "ui/dialogs/holdings_dialog.hpp"
#include "ui/kit/fields.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void ask_to_save_run(const ActionTargets& targets) {
    Editor& editor = targets.editor;
    const Workspace& workspace = editor.workspace;
    if (editor.play.test) {
        editor.play.test->paused = true;
    }
    const Run& run = editor.play.test ? editor.play.test->run() : *editor.play.last_run;
    const Replay replay = replay_of(workspace.project(), run);
    constexpr std::array<std::string_view, 3> endings{"with the player alive", "at the goal", "in the player's death"};
    const int tick_rate = replay.tick_rate.value_or(workspace.project().movement.tick_rate);
    const std::string summary =
        fmt::format("In the {} as it is now, this run ends {} after {:.1f} s. The check fails when it no longer does.",
                    replay.whole_game ? "game" : "level", endings[static_cast<std::size_t>(*replay.expect)],
                    static_cast<double>(replay.ticks()) / tick_rate);
    const auto fields = [summary](Arguments& arguments, bool just_opened) {
        const bool named = name_field(arguments, just_opened);
        paragraph(summary);
        return named;
    };
    const Arguments given{{"name", workspace.project().levels.at(run.level).name}, {"run", run}};
    ask_for_arguments(targets, {"run.save", "Save the run as a test", "Save", fields, given});
}

/// With nothing to choose from, it goes on at once.
void ask_for_holdings(const ActionTargets& targets, const std::string& verb, const std::function<void()>& then) {
    const Workspace& workspace = targets.editor.workspace;
    Holdings& holdings = targets.editor.play.holdings;
    const Obtainable offered = obtainable_in(workspace.project());
    holdings = still_obtainable(holdings, offered);
    if (offered.empty()) {
        then();
        return;
    }
    const auto keep = [&holdings, then](const Holdings& chosen) {
        holdings = chosen;
        then();
    };
    const Movement movement = workspace.project().movement_in(*workspace.level());
    targets.prompts.dialogs.open(holdings_dialog({verb, offered, holdings, movement, keep}));
}

void play_from_pointer(const ActionTargets& targets) {
    Editor& editor = targets.editor;
    const WorldPoint feet = editor.navigator().pointed_place();
    const Id level = editor.workspace.level_id();
    ask_for_holdings(targets, "Play", [&editor, level, feet] {
        // A run may have gone on to another level behind the dialog.
        editor.navigator().show_level(level);
        editor.navigator().start_playing(feet, editor.play.holdings);
    });
}

void choose_holdings(const ActionTargets& targets) {
    if (obtainable_in(targets.editor.workspace.project()).empty()) {
        show_notice("This project has no variables and no ability pickups.");
    }
    ask_for_holdings(targets, "Keep", [] {});
}

void add_time_actions(Actions& actions, Editor& editor) {
    constexpr double slow_speed = 0.25;
    std::optional<PlayTest>& play = editor.play.test;
    const auto playing = [&play] { return play.has_value(); };
    const auto go_back = [&play](std::size_t ticks) {
        play->seek(play->position() - std::min(ticks, play->position()));
    };
    const auto toggle_slow = [&play] { play->speed = play->speed < 1 ? 1 : slow_speed; };
    const auto is_slow = [&play] { return play && play->speed < 1; };
    const auto toggle_pause = [&play] { play->paused = !play->paused; };
    const auto is_paused = [&play] { return play && play->paused; };
    const auto rewind = [&play, go_back] { go_back(play->world().movement().tick_rate / 2); };
    actions.start_group("Play");
    actions.add({"play.restart", "Restart", {"F7"}, Icon::restart, [&play] { play->restart(); }, playing});
    actions.add({"play.slow", "Slow motion", {"F8"}, Icon::slow, toggle_slow, playing, is_slow});
    actions.add({"play.pause", "Pause", {"F9"}, Icon::pause, toggle_pause, playing, is_paused});
    actions.add(
        {"play.step", "Step one tick", {"F10", "."}, Icon::step, [&play] { play->step_once(); }, playing, {}, true});
    actions.add({"play.back", "Back one tick", {","}, Icon::step_back, [go_back] { go_back(1); }, playing, {}, true});
    actions.add({"play.rewind", "Rewind half a second", {"F4"}, Icon::rewind, rewind, playing, {}, true});
}

void add_overlay_actions(Actions& actions, PlayOverlays& overlays) {
    actions.start_group("Play/Overlays");
    actions.add(switch_action({"overlay.boxes", "Boxes"}, overlays.boxes));
    actions.add(switch_action({"overlay.masks", "Masks"}, overlays.masks));
    actions.add(switch_action({"overlay.cells", "Cells tested"}, overlays.cells));
    actions.add(switch_action({"overlay.contacts", "Contacts"}, overlays.contacts));
    actions.add(switch_action({"overlay.velocity", "Velocity"}, overlays.velocity));
    actions.add(switch_action({"overlay.active_area", "Active area"}, overlays.active_area));
    actions.add(switch_action({"overlay.rates", "Tick and frame rates"}, overlays.rates));
}

void add_run_actions(Actions& actions, const ActionTargets& targets) {
    Editor& editor = targets.editor;
    const auto has_last_run = [&editor] {
        return editor.workspace.project().find_level(editor.play.last_run->level) != nullptr;
    };
    const auto has_proof = [&editor] {
        return !editor.verdict.stale && editor.verdict.check && editor.verdict.check->proof() != nullptr;
    };
    const auto watch_proof = [&editor] {
        editor.navigator().start_watching(run_of({editor.verdict.check->game.start}, *editor.verdict.check->proof()));
    };
    const auto watch_last = [&editor] { editor.navigator().start_watching(*editor.play.last_run); };
    actions.start_group("Play");
    actions.add({"run.watch_proof", "Watch the proof", {"Ctrl+F5"}, Icon::check, watch_proof, has_proof});
    actions.add({"run.watch_last", "Watch the last run", {}, Icon::history, watch_last, has_last_run});
    add_commands(actions, editor, {"Play"});
    actions.at("run.save").run = [targets] { ask_to_save_run(targets); };
    actions.at("run.save").enabled = [&editor, has_last_run] { return editor.play.test || has_last_run(); };
    actions.add(switch_action({"check.world", "The proof in the World view", {}, Icon::route, {}, while_open(editor)},
                              targets.preferences.show_world_proof));
    actions.add(switch_action({"run.ghost", "Trail of the last run", {"K"}, Icon::path, {}, while_open(editor)},
                              targets.preferences.show_ghost));
    actions.add(switch_action({"run.arcs", "Jump arcs at the pointer", {"J"}, Icon::arcs, {}, while_open(editor)},
                              editor.canvas.show_jump_arcs));
}

} // namespace

void add_play_actions(Actions& actions, const ActionTargets& targets) {
    Editor& editor = targets.editor;
    const auto has_level = [&editor] { return editor.workspace.level() != nullptr; };
    const auto toggle = [&editor] { editor.play.test ? editor.play.stop() : editor.navigator().start_playing({}); };
    const auto from_pointer = [targets] { play_from_pointer(targets); };
    const auto choose = [targets] { choose_holdings(targets); };
    const auto on_level = [&editor] { return shows_level(editor.workspace); };
    actions.start_group("Play");
    actions.add({"play.toggle", "Play or stop", {"F5"}, Icon::play, toggle, has_level});
    actions.add({"play.from_pointer", "Play from the pointer", {"F6"}, Icon::pointer, from_pointer, on_level});
    actions.add({"play.holdings", "What the player holds…", {}, Icon::none, choose, on_level});
    actions.add(switch_action({"play.split", "Play beside the editor"}, targets.preferences.split_play));
    add_overlay_actions(actions, targets.preferences.overlays);
    add_time_actions(actions, editor);
    add_run_actions(actions, targets);
    add_own_game_actions(actions, targets);
}

} // namespace ledge::editor
