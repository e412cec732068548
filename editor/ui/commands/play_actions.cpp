#include "ui/commands/action_table.hpp"
#include "ui/play_driver.hpp"

namespace ledge::editor {

void add_play_actions(Actions& actions, Session& session) {
    constexpr double slow_speed = 0.25;
    std::optional<PlayTest>& play = session.play;
    const auto playing = [&play] { return play.has_value(); };
    const auto toggle = [&session] {
        if (session.play) {
            session.play.reset();
        } else {
            start_playing(session, {});
        }
    };
    actions.start_group("Play");
    actions.add({"play.toggle", "Play or stop", {"F5"}, Icon::play, toggle, [&session] {
                     return session.workspace.level() != nullptr;
                 }});
    actions.add({"play.from_pointer",
                 "Play from the pointer",
                 {"F6"},
                 Icon::pointer,
                 [&session] { start_playing(session, session.pointer.value_or(session.framing().view.center)); },
                 while_level_shows(session)});
    actions.add({"play.restart", "Restart", {"F7"}, Icon::restart, [&play] { play->restart(); }, playing});
    actions.start_group("Play");
    actions.add({"play.slow",
                 "Slow motion",
                 {"F8"},
                 Icon::slow,
                 [&play] { play->speed = play->speed < 1 ? 1 : slow_speed; },
                 playing,
                 [&play] { return play && play->speed < 1; }});
    actions.add({"play.pause",
                 "Pause",
                 {"F9"},
                 Icon::pause,
                 [&play] { play->paused = !play->paused; },
                 playing,
                 [&play] { return play && play->paused; }});
    actions.add({"play.step", "Step one tick", {"F10"}, Icon::step, [&play] { play->step_once(); }, playing, {}, true});
}

} // namespace ledge::editor
