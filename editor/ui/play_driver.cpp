#include "ui/play_driver.hpp"

#include "ui/kit/context.hpp"

#include <ledge/replay.hpp>

namespace ledge::editor {
namespace {

/// By place on the keyboard, so that WASD is the same four keys in every layout.
constexpr std::array<std::pair<Key, bool Input::*>, 12> game_keys{{{Key::left, &Input::left},
                                                                   {key_of('A'), &Input::left},
                                                                   {Key::right, &Input::right},
                                                                   {key_of('D'), &Input::right},
                                                                   {Key::up, &Input::up},
                                                                   {key_of('W'), &Input::up},
                                                                   {Key::down, &Input::down},
                                                                   {key_of('S'), &Input::down},
                                                                   {Key::space, &Input::jump},
                                                                   {Key::shift, &Input::dash},
                                                                   {Key::enter, &Input::use},
                                                                   {key_of('Q'), &Input::use}}};

void aim_view(Editor& editor, double seconds) {
    View& view = editor.play_framing.view;
    editor.play->advance(seconds, {view.screen.width / view.zoom, view.screen.height / view.zoom});
    view.center = editor.play->camera_center();
}

void begin_play(Editor& editor, PlayTest play) {
    Workspace& workspace = editor.workspace;
    const ScreenRect screen = editor.framing().view.screen;
    editor.stop_playing();
    editor.play = std::move(play);
    workspace.mode = Mode::level;
    workspace.open_level(editor.play->level());
    editor.play_framing = {{screen}, true};
    const double tiles_in_view = editor.play->world().movement().camera_height;
    editor.play_framing.view.fit({0, 0, 1, tiles_in_view * workspace.level()->tile_size.height}, 0);
    aim_view(editor, 0);
}

} // namespace

void start_playing(Editor& editor, std::optional<WorldPoint> feet) {
    begin_play(editor, PlayTest(editor.workspace.project(), editor.workspace.level_id(), feet));
}

void start_watching(Editor& editor, Run run) {
    begin_play(editor, PlayTest(editor.workspace.project(), std::move(run)));
}

bool is_game_key(const InputEvent& event) {
    return !event.modifiers.control && !event.modifiers.alt &&
           std::any_of(game_keys.begin(), game_keys.end(),
                       [&](const auto& key) { return key.first == event.physical; });
}

Input PlayDriver::buttons(Input gamepad) const {
    for (const auto& [key, button] : game_keys) {
        gamepad.*button = gamepad.*button || held_.contains(key);
    }
    return gamepad;
}

void PlayDriver::advance(Editor& editor, Input gamepad, bool listening) {
    for (const InputEvent& event : ui().events) {
        if (event.kind == InputEvent::Kind::key && !event.down) {
            held_.erase(event.physical);
        } else if (event.kind == InputEvent::Kind::key && !event.repeat && is_game_key(event)) {
            held_.insert(event.physical);
        }
    }
    if (!listening) {
        held_.clear();
    }
    if (editor.workspace.mode != Mode::level) {
        editor.stop_playing();
    }
    const double seconds = std::exchange(was_playing_, editor.play.has_value()) ? ui().now - last_time_ : 0;
    last_time_ = ui().now;
    if (!editor.play) {
        return;
    }
    PlayTest& play = *editor.play;
    // The run moves the editor to another level, and the designer's choice of one starts a run there.
    if (const Id open = editor.workspace.level_id(); open != shown_level_ && open != play.level()) {
        start_playing(editor, {});
    }
    play.follow_edits(editor.workspace.project());
    play.set_buttons(buttons(listening ? gamepad : Input{}));
    aim_view(editor, seconds);
    if (play.level() != editor.workspace.level_id()) {
        editor.toolbox.cancel(editor.workspace);
        editor.workspace.open_level(play.level());
    }
    shown_level_ = play.level();
    request_frame();
    if (ui().probe.enabled()) {
        ui().probe.add_fact("play", format_state(play.world(), play.state()));
    }
}

} // namespace ledge::editor
