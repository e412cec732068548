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

void aim_view(Session& session, double seconds) {
    View& view = session.play_framing.view;
    session.play->advance(seconds, {view.screen.width / view.zoom, view.screen.height / view.zoom});
    view.center = session.play->camera_center();
}

void begin_play(Session& session, PlayTest play) {
    Workspace& workspace = session.workspace;
    const ScreenRect screen = session.framing().view.screen;
    session.stop_playing();
    session.play = std::move(play);
    workspace.mode = Mode::level;
    workspace.open_level(session.play->level());
    session.play_framing = {{screen}, true};
    const double tiles_in_view = session.play->world().movement().camera_height;
    session.play_framing.view.fit({0, 0, 1, tiles_in_view * workspace.level()->tile_size.height}, 0);
    aim_view(session, 0);
}

} // namespace

void start_playing(Session& session, std::optional<WorldPoint> feet) {
    begin_play(session, PlayTest(session.workspace.project(), session.workspace.level_id(), feet));
}

void start_watching(Session& session, Run run) {
    begin_play(session, PlayTest(session.workspace.project(), std::move(run)));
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

void PlayDriver::advance(Session& session, Input gamepad, bool listening) {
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
    if (session.workspace.mode != Mode::level) {
        session.stop_playing();
    }
    const double seconds = std::exchange(was_playing_, session.play.has_value()) ? ui().now - last_time_ : 0;
    last_time_ = ui().now;
    if (!session.play) {
        return;
    }
    PlayTest& play = *session.play;
    // The run moves the editor to another level, and the designer's choice of one starts a run there.
    if (const Id open = session.workspace.level_id(); open != shown_level_ && open != play.level()) {
        start_playing(session, {});
    }
    play.follow_edits(session.workspace.project());
    play.set_buttons(buttons(listening ? gamepad : Input{}));
    aim_view(session, seconds);
    if (play.level() != session.workspace.level_id()) {
        session.toolbox.cancel(session.workspace);
        session.workspace.open_level(play.level());
    }
    shown_level_ = play.level();
    request_frame();
    if (ui().probe.enabled()) {
        ui().probe.add_fact("play", format_state(play.world(), play.state()));
    }
}

} // namespace ledge::editor
