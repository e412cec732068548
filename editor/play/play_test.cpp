#include "play/play_test.hpp"

#include "play/holdings.hpp"

#include <algorithm>
#include <utility>

namespace ledge::editor {
namespace {

Input either(Input one, Input other) {
    return {one.left || other.left, one.right || other.right, one.up || other.up,  one.down || other.down,
            one.jump || other.jump, one.dash || other.dash,   one.use || other.use};
}

std::optional<TilePlace> place_of_feet(const Project& project, Id level, std::optional<WorldPoint> feet) {
    if (!feet) {
        return std::nullopt;
    }
    const World world = compile_level(project, level);
    return player_place(world, spawn_on(world, pixel_at(*feet).x, pixel_at(*feet).y));
}

} // namespace

PlayTest::PlayTest(const Project& project, Id level, std::optional<WorldPoint> feet, Holdings holdings)
    : PlayTest(project, Run{level, place_of_feet(project, level, feet), {}, std::move(holdings)}) {}

PlayTest::PlayTest(const Project& project, Run run) : recording_(project, std::move(run)) {
    // Playing it through once gives the timeline its marks.
    recording_.seek(recording_.run().inputs.size());
    recording_.seek(0);
}

void PlayTest::restart() {
    disregarded_.reset();
    recording_.restart();
    camera_placed_ = false;
}

void PlayTest::follow_edits(const Project& project) {
    if (disregarded_ != project) {
        disregarded_.reset();
        recording_.follow_edits(project);
    }
}

void PlayTest::seek(std::size_t tick) {
    recording_.seek(tick);
    paused = true;
    pressed_since_tick_ = {};
    camera_placed_ = false;
    camera_.shake(0, 0);
}

void PlayTest::set_buttons(Input buttons) {
    const Input before = std::exchange(buttons_, buttons);
    const Input newly{buttons.left && !before.left, buttons.right && !before.right, buttons.up && !before.up,
                      buttons.down && !before.down, buttons.jump && !before.jump,   buttons.dash && !before.dash,
                      buttons.use && !before.use};
    pressed_since_tick_ = either(pressed_since_tick_, newly);
    if (newly != Input{}) {
        disregarded_.reset();
    }
    if (newly != Input{} && replaying()) {
        recording_.cut();
        paused = false;
    }
}

void PlayTest::tick() {
    if (!replaying()) {
        if (state().outcome == Outcome::goal) {
            return;
        }
        recording_.append(either(buttons_, std::exchange(pressed_since_tick_, {})));
    }
    recording_.play_next();
    if (happenings()[position() - 1] == Happening::death) {
        constexpr double shake_tiles = 0.25;
        constexpr double shake_seconds = 0.3;
        camera_.shake(shake_tiles * world().parts().cell_size.height, shake_seconds);
    }
}

/// A run knows its variables only by their keys, and a search for the names reads every level.
void PlayTest::name_variables() {
    if (std::exchange(named_progress_, state().progress)->variables == state().progress->variables) {
        return;
    }
    const Variables& held = state().progress->variables;
    const auto is_held = [&held](const std::string& name) { return held.get(name) != 0; };
    if (std::ranges::count_if(variable_names_, is_held) < std::ssize(held.entries())) {
        variable_names_ = obtainable_in(project()).variables;
    }
}

void PlayTest::advance(double seconds, WorldPoint view) {
    clock_.set_tick_rate(world().movement().tick_rate);
    clock_.set_time_scale(paused ? 0 : speed);
    for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
        tick();
    }
    name_variables();
    camera_.set_view_size(view.x, view.y);
    if (std::exchange(camera_placed_, true)) {
        camera_.follow(journey(), fraction(), seconds);
    } else {
        camera_.snap_to(journey(), fraction());
    }
}

void PlayTest::step_once() {
    paused = true;
    tick();
}

double PlayTest::seconds() const {
    return static_cast<double>(journey().ticks()) / world().movement().tick_rate;
}

std::vector<std::string> PlayTest::held() const {
    return held_words(project(), journey(), variable_names_);
}

double PlayTest::fraction() const {
    return paused || state().outcome != Outcome::running ? 1 : clock_.fraction();
}

Area PlayTest::active_area(WorldRect in_view) const {
    // Art may be larger than its entity's box.
    constexpr int margin_tiles = 4;
    const Point corner = pixel_at(in_view.origin());
    return Area{corner.x, corner.y, static_cast<int>(in_view.width), static_cast<int>(in_view.height)}.grown(
        margin_tiles * world().parts().cell_size.height);
}

} // namespace ledge::editor
