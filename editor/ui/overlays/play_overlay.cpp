// What is drawn over a play-test: the score, speech, how the run ended, and what the simulation sees.
#include "base/wording.hpp"
#include "play/holdings.hpp"
#include "play/speech_bubble.hpp"
#include "ui/overlays/overlays.hpp"

#include <ledge/prompt.hpp>
#include <ledge/sweep.hpp>

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr Color box_color = Color::rgb(0xffffff);
constexpr Color tested_color = Color::rgb(0x3fe0d0);
constexpr Color contact_color = Color::rgb(0xff5468);
constexpr Color velocity_color = Color::rgb(0xffd166);
/// Of the lines at the top of the view.
constexpr float score_height = 60;

Area pixels_of_player(const PlayTest& play) {
    return Body{play.state().player.position, play.world().player_size()}.pixels();
}

/// What the player sweeps through in one tick at the present speed, and the pixel around that.
Area swept_area(const PlayTest& play) {
    const Vector& velocity = play.state().player.velocity;
    const Area now = pixels_of_player(play);
    return now.joined(now.moved(floor_pixel(velocity.x), floor_pixel(velocity.y))).grown(1);
}

void draw_cells_tested(const View& view, const PlayTest& play) {
    constexpr double fill_opacity = 0.12;
    for (const Area& cell : cells_tested(play.world(), swept_area(play))) {
        fill_rect(view.to_screen(to_world(cell)), tested_color.faded(fill_opacity));
        outline_rect(view.to_screen(to_world(cell)), tested_color);
    }
}

void draw_contacts(const View& view, const PlayTest& play) {
    Flags every_flag;
    every_flag.bits = UINT64_MAX;
    const Area around = pixels_of_player(play).grown(1);
    std::vector<Contact> contacts;
    find_contacts(scene_of(play.world(), play.state()), around, every_flag, contacts);
    for (const Contact& contact : contacts) {
        outline_rect(view.to_screen(to_world(contact.box)), contact_color, scaled(2));
    }
    ui().probe.add_fact("contacts", std::to_string(contacts.size()));
}

void draw_velocity(const View& view, const PlayTest& play) {
    constexpr double seconds_ahead = 0.2;
    const int rate = play.world().movement().tick_rate;
    const Extent tile = play.world().parts().cell_size;
    const WorldPoint speed{to_pixels(play.state().player.velocity.x) * rate,
                           to_pixels(play.state().player.velocity.y) * rate};
    const WorldPoint from = play.player_area().center();
    const ScreenPoint tip = view.to_screen(from + WorldPoint{speed.x * seconds_ahead, speed.y * seconds_ahead});
    draw_line(view.to_screen(from), tip, velocity_color, scaled(2));
    draw_disc(tip, scaled(3), velocity_color);
    const ScreenRect box = view.to_screen(play.player_area());
    draw_tag({box.center().x, box.y - scaled(8)},
             fmt::format("{:.1f}, {:.1f} tiles/s", speed.x / tile.width, speed.y / tile.height));
}

void draw_banner(const View& view, std::string_view title, std::string_view text) {
    const ScreenPoint anchor{view.screen.center().x, view.screen.y + view.screen.height / 3};
    draw_tag(anchor, title, Font::title);
    draw_tag(anchor + ScreenPoint{0, scaled(30)}, text, Font::regular);
}

/// The flags are named only while the pointer is at the top of the view.
void draw_held(const View& view, const PlayTest& play) {
    std::vector<std::string> parts = play.held();
    const std::vector<std::string> flags = flag_words(play.project(), play.journey());
    if (ScreenRect{view.screen.x, view.screen.y, view.screen.width, scaled(score_height)}.contains(ui().pointer)) {
        parts.insert(parts.end(), flags.begin(), flags.end());
    } else if (!flags.empty()) {
        parts.push_back(counted(flags.size(), "flag"));
    }
    std::string held;
    for (const std::string& words : parts) {
        held += (held.empty() ? "" : "   ·   ") + words;
    }
    if (!held.empty()) {
        // A tag grows upward and stays in view, so this one hangs from the top.
        const ClipScope under_score(view.screen.moved(0, scaled(36)).grown(-scaled(2)));
        draw_tag({view.screen.center().x, view.screen.y}, held, Font::small, view.screen.width - scaled(64));
        ui().probe.add_fact("held", held);
    }
}

/// Text, and under it a hint at a button. Either may be empty.
void draw_bubble(const View& view, const PlayTest& play, const Area& speaker, std::string_view text,
                 std::string_view hint) {
    constexpr float most_lines = 6;
    // Seen from above, the player's box is only their feet.
    constexpr double least_figure_tiles = 1.4;
    const WorldRect box = play.player_area();
    const double height = std::max(box.height, least_figure_tiles * play.world().parts().cell_size.height);
    const ScreenRect player = view.to_screen(WorldRect{box.x, box.bottom() - height, box.width, height});

    const float wrap_width =
        std::min(std::max(scaled(280), text_width(text) / most_lines), view.screen.width - scaled(32));
    const ImVec2 words =
        text.empty() ? ImVec2{} : ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, wrap_width);
    const float hint_height = hint.empty() ? 0 : scaled(21);
    const ScreenPoint size{std::max(words.x, text_width(hint, Font::small)) + scaled(16),
                           words.y + hint_height + (text.empty() ? 0 : scaled(6))};
    const ScreenRect room = view.screen.moved(0, scaled(score_height)).clipped(view.screen);
    const ScreenRect bubble =
        place_bubble(size, view.to_screen(speaker).grown(scaled(6)), player.grown(scaled(4)), room);
    if (!text.empty()) {
        draw_tag({bubble.center().x, bubble.bottom() - hint_height}, text, Font::regular, wrap_width);
    }
    if (!hint.empty()) {
        draw_tag({bubble.center().x, bubble.bottom()}, hint);
    }
}

void draw_speech_and_prompt(const View& view, const PlayTest& play) {
    constexpr std::string_view prompt = "Enter";
    const std::optional<Area> usable = usable_at(play.world(), play.state());
    const std::optional<Message> message = message_at(play.world(), play.state());
    if (usable) {
        ui().probe.add_fact("prompt", prompt);
    }
    if (!message) {
        if (usable) {
            draw_bubble(view, play, *usable, {}, prompt);
        }
        return;
    }
    std::string hint(usable ? prompt : "");
    if (message->pages > 1 && !usable) {
        hint = fmt::format("Page {} of {}   ·   Enter or Q goes on", message->page + 1, message->pages);
        ui().probe.add_fact("page", hint);
    }
    // A notice may stay up far from what can be used now.
    const bool is_apart = usable && !usable->grown(play.world().parts().cell_size.width).overlaps(message->box);
    if (is_apart) {
        draw_bubble(view, play, *usable, {}, prompt);
    }
    draw_bubble(view, play, message->box, message->text, is_apart ? std::string_view() : hint);
    ui().probe.add_fact("speech", message->text);
}

} // namespace

void PlayDetails::measure_rates(const PlayTest& play) {
    constexpr double seconds_counted = 0.5;
    if (const double elapsed = ui().now - counted_since_; elapsed >= seconds_counted) {
        const std::size_t ticks = play.position() - std::min(ticks_before_, play.position());
        rates_ = fmt::format("{:.0f} ticks/s   ·   {:.0f} frames/s", static_cast<double>(ticks) / elapsed,
                             static_cast<double>(ui().frames_drawn - frames_before_) / elapsed);
        counted_since_ = ui().now;
        frames_before_ = ui().frames_drawn;
        ticks_before_ = play.position();
    }
}

void PlayDetails::draw(const View& view, const PlayTest& play, const PlayOverlays& shown) {
    const Area active = play.active_area(view.visible());
    if (shown.cells) {
        draw_cells_tested(view, play);
    }
    if (shown.boxes) {
        for (const Pose& pose : poses_in(play.world(), active, play.world(), play.state())) {
            outline_rect(view.to_screen(to_world(pose.box)), box_color);
        }
        outline_rect(view.to_screen(play.player_area()), box_color);
    }
    if (shown.contacts) {
        draw_contacts(view, play);
    }
    if (shown.velocity) {
        draw_velocity(view, play);
    }
    if (shown.rates) {
        measure_rates(play);
        draw_tag({view.screen.right(), view.screen.y + scaled(28)}, rates_);
    }
}

void draw_play_overlay(const View& view, const PlayTest& play) {
    const State& state = play.state();
    std::string score = fmt::format("{:.1f} s   ·   {} collected", play.seconds(), play.journey().collected_count());
    if (play.deaths() > 0) {
        score += "   ·   " + counted(play.deaths(), "death");
    }
    draw_tag({view.screen.center().x, view.screen.y + scaled(32)}, score, Font::regular);
    draw_held(view, play);
    draw_speech_and_prompt(view, play);
    if (state.outcome == Outcome::goal) {
        draw_banner(view, "Level complete", "F5 returns to editing. F7 plays again.");
    } else if (play.paused || play.replaying()) {
        const std::string_view how = !play.replaying() ? "F9 plays on."
                                     : play.paused     ? "Move to play on from here, or F9 to watch."
                                                       : "Move to take over.";
        draw_tag({view.screen.center().x, view.screen.bottom() - scaled(12)},
                 fmt::format("{} at tick {}. {}", play.paused ? "Paused" : "Watching", play.position(), how),
                 Font::regular);
    }
}

} // namespace ledge::editor
