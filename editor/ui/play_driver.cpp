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

} // namespace

bool is_game_key(const InputEvent& event) {
    return !event.modifiers.control && !event.modifiers.alt &&
           std::ranges::any_of(game_keys, [&](const auto& key) { return key.first == event.physical; });
}

Input PlayDriver::buttons(Input gamepad) const {
    for (const auto& [key, button] : game_keys) {
        gamepad.*button = gamepad.*button || held_.contains(key);
    }
    return gamepad;
}

void PlayDriver::advance(PlayState& state, Workspace& workspace, Toolbox& toolbox, const Navigator& navigator,
                         Input gamepad, bool listening) {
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
    if (workspace.mode != Mode::level) {
        state.stop();
    }
    const double seconds = std::exchange(was_playing_, state.test.has_value()) ? ui().now - last_time_ : 0;
    last_time_ = ui().now;
    if (!state.test) {
        return;
    }
    PlayTest& play = *state.test;
    // The run moves the editor to another level, and the designer's choice of one starts a run there.
    if (const Id open = workspace.level_id(); open != shown_level_ && open != play.level()) {
        navigator.start_playing({});
    }
    play.follow_edits(workspace.project());
    play.set_buttons(buttons(listening ? gamepad : Input{}));
    state.advance(seconds);
    if (play.level() != workspace.level_id()) {
        toolbox.cancel(workspace);
        navigator.follow_player();
    }
    shown_level_ = play.level();
    request_frame();
    if (ui().probe.enabled()) {
        ui().probe.add_fact("play", format_state(play.journey()));
    }
}

} // namespace ledge::editor
