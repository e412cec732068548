// The bar under the canvas while a level is played: the run so far, to be scrubbed.
#include "ui/panels/action_widgets.hpp"
#include "ui/panels/bars.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr int least_seconds_shown = 5;

void draw_happenings(const PlayTest& play, ScreenRect track, float tick_width) {
    const float middle = track.center().y;
    float last_jump = -track.width;
    float last_room = -track.width;
    for (std::size_t tick = 0; tick < play.happenings().size(); ++tick) {
        const Happening happened = play.happenings()[tick];
        const float x = std::round(track.x + static_cast<float>(tick) * tick_width);
        if (happened == Happening::jump && x > last_jump + 1) {
            fill_rect({x, middle - scaled(9), scaled(1), scaled(5)}, colors().muted);
            last_jump = x;
        } else if ((happened == Happening::door || happened == Happening::join) && x > last_room + 1) {
            fill_rect({x, middle + scaled(4), scaled(2), scaled(5)}, colors().accent);
            last_room = x;
        } else if (happened == Happening::death || happened == Happening::goal) {
            fill_rect({x - scaled(1), middle - scaled(9), scaled(3), scaled(18)},
                      happened == Happening::death ? colors().danger : colors().good);
        }
    }
}

void draw_track(PlayTest& play, float width) {
    const std::size_t length = play.run().inputs.size();
    const Hit hit = hit_area("Run", {width, control_height()});
    const ScreenRect track{hit.area.x + scaled(8), hit.area.center().y - scaled(2), width - scaled(16), scaled(4)};
    const auto ticks_shown = std::max<std::size_t>(length, least_seconds_shown * play.world().movement().tick_rate);
    const float tick_width = track.width / static_cast<float>(ticks_shown);
    if (hit.held) {
        try {
            play.seek(std::lround(std::max(0.0F, ui().pointer.x - track.x) / tick_width));
        } catch (const std::runtime_error& failure) {
            show_notice(failure.what());
        }
    }
    const float played = static_cast<float>(play.position()) * tick_width;
    fill_rect(track, colors().field, track.height);
    fill_rect({track.x, track.y, static_cast<float>(length) * tick_width, track.height}, colors().control_hover,
              track.height);
    fill_rect({track.x, track.y, played, track.height}, colors().accent, track.height);
    draw_happenings(play, track, tick_width);
    draw_disc({track.x + played, track.center().y}, scaled(hit.hovered || hit.held ? 7 : 6), colors().text);
}

} // namespace

void draw_timeline(PlayTest& play, Actions& actions) {
    for (const std::string_view id :
         {"play.restart", "play.rewind", "play.back", "play.pause", "play.step", "play.slow"}) {
        action_icon(actions, id);
        ImGui::SameLine(0, scaled(2));
    }
    const float clock_width = scaled(58);
    draw_track(play, std::max(scaled(40), free_area().width - clock_width - 2 * control_height() - scaled(4)));
    ImGui::SameLine(0, 0);
    ImGui::Dummy({clock_width, control_height()});
    const double seconds = static_cast<double>(play.position()) / play.world().movement().tick_rate;
    draw_text(last_item_area(), fmt::format("{:.2f} s", seconds), colors().muted, Align::center, Font::small);
    ImGui::SameLine(0, scaled(2));
    menu_button(actions, "Overlays", Icon::visible, "Play/Overlays");
    ImGui::SameLine(0, scaled(2));
    action_icon(actions, "run.save");
}

} // namespace ledge::editor
