#include "ui/overlays/play_overlay.hpp"

#include "base/wording.hpp"
#include "ui/kit/drawing.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void draw_banner(const View& view, std::string_view title, std::string_view text) {
    const ScreenPoint anchor{view.screen.center().x, view.screen.y + view.screen.height / 3};
    draw_tag(anchor, title, Font::title);
    draw_tag(anchor + ScreenPoint{0, scaled(30)}, text, Font::regular);
}

} // namespace

void draw_play_overlay(const View& view, const PlayTest& play) {
    const State& state = play.state();
    std::string score = fmt::format("{:.1f} s   ·   {} collected", play.seconds(), state.collected.size());
    if (play.deaths() > 0) {
        score += "   ·   " + counted(play.deaths(), "death");
    }
    draw_tag({view.screen.center().x, view.screen.y + scaled(32)}, score, Font::regular);

    if (const std::optional<Message> message = message_at(play.world(), state)) {
        const ScreenRect speaker =
            view.to_screen(Rect{message->box.x, message->box.y, message->box.width, message->box.height});
        draw_tag({speaker.center().x, speaker.y - scaled(10)}, message->text, Font::regular, scaled(280));
        ui().probe.add_fact("speech", message->text);
    }
    if (state.outcome == Outcome::goal) {
        draw_banner(view, "Level complete", "F5 returns to editing. F7 plays again.");
    } else if (play.paused || play.replaying()) {
        const std::string_view how = !play.replaying() ? "F9 plays on."
                                     : play.paused     ? "Move to play on from here, or F9 to watch."
                                                       : "Move to take over.";
        draw_tag({view.screen.center().x, view.screen.bottom() - scaled(12)},
                 fmt::format("{} at tick {}. {}", play.paused ? "Paused" : "Watching", state.tick, how), Font::regular);
    }
}

} // namespace ledge::editor
