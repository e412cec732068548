// Opening, playing and reloading.
#include "io/text.hpp"
#include "runtime/playing.hpp"
#include "scene/view_arithmetic.hpp"
#include "world/arithmetic.hpp"

#include <utility>

namespace ledge {
namespace {

/// Any further is no place in any level.
Fixed fixed_pixels(double pixels) {
    constexpr double farthest = 2.0 * max_world_pixels;
    if (!std::isfinite(pixels)) {
        throw InputError("a place or a speed is not a number");
    }
    return detail::fixed_from(std::clamp(pixels, -farthest, farthest));
}

} // namespace

Runtime::Runtime(FileReader read, const std::string& file, std::string_view index) {
    const auto library = std::make_shared<detail::Library>(std::move(read), file, std::string(index));
    playing_ = std::make_unique<detail::Playing>(library, library->first_level());
}

Runtime::Runtime(const Runtime& other) : playing_(std::make_unique<detail::Playing>(*other.playing_)) {}
Runtime::Runtime(Runtime&& other) noexcept = default;
Runtime& Runtime::operator=(Runtime&& other) noexcept = default;
Runtime::~Runtime() = default;

Runtime& Runtime::operator=(const Runtime& other) {
    if (this != &other) {
        *this = Runtime(other);
    }
    return *this;
}

void Runtime::start(std::string_view level) {
    const std::shared_ptr<detail::Library> library = playing_->library;
    detail::Playing fresh(library, level.empty() ? library->first_level() : library->level_called(level));
    fresh.clock = playing_->clock;
    fresh.view_size = playing_->view_size;
    *playing_ = std::move(fresh);
}

int Runtime::advance(double seconds) {
    seconds = seconds > 0 ? std::min(seconds, Clock::max_frame_seconds) : 0;
    playing_->is_timed = true;
    playing_->seconds_unseen += seconds;
    playing_->clock.set_tick_rate(playing_->settled().world().movement().tick_rate);
    return playing_->clock.advance(seconds);
}

std::span<const Event> Runtime::tick(Input input) {
    detail::Playing& playing = *playing_;
    Journey& journey = playing.settled();
    playing.events.clear();
    if (journey.state().outcome == Outcome::goal) {
        return {};
    }
    const bool is_dead = journey.state().outcome == Outcome::dead;
    const std::uint64_t level = (is_dead ? journey.respawn_world() : journey.world()).parts().id;
    const Area died_at = playing.was_hurt ? detail::pixels_under(journey.player_box(1)) : Area{};
    journey.play(input, playing.source(), &playing.events);
    for (Event& event : playing.events) {
        if (event.thing && event.thing->level == 0) {
            event.thing->level = level;
        }
    }
    if (std::exchange(playing.was_hurt, false)) {
        playing.events.insert(playing.events.begin(), {EventKind::died, {}, died_at});
    }
    if (playing.run) {
        playing.run->append(input);
        playing.note_level();
    }
    playing.seconds_unseen += playing.is_timed ? 0 : 1.0 / journey.world().movement().tick_rate;
    return playing.events;
}

const Journey& Runtime::journey() const {
    return playing_->settled();
}

Scene Runtime::scene(Flags flags) const {
    const Journey& now =
        flags.empty() || flags.any_of(playing_->unsettled_flags) ? playing_->settled() : playing_->journey;
    return scene_of(now.world(), now.state());
}

LevelSource Runtime::levels() const {
    return playing_->source();
}

World Runtime::world(std::string_view level) const {
    return playing_->level_called(level).world();
}

Clock& Runtime::clock() {
    return playing_->clock;
}

FollowCamera& Runtime::camera() {
    return playing_->camera;
}

void Runtime::set_variable(std::string_view name, int value) {
    playing_->interrupted().edit_state().progress.edit().variables.set(name, value);
}

void Runtime::grant_ability(std::string_view key, double value) {
    ledge::grant_ability(playing_->settled().edit_state(), key, value);
    playing_->interrupted();
}

void Runtime::push_player(Box::Corner velocity) {
    const int rate = journey().world().movement().tick_rate;
    const Vector per_tick{fixed_pixels(velocity.x / rate), fixed_pixels(velocity.y / rate)};
    playing_->interrupted().push_player(per_tick);
}

bool Runtime::hurt_player() {
    const bool dies = playing_->interrupted().hurt_player();
    playing_->was_hurt = playing_->was_hurt || dies;
    return dies;
}

void Runtime::move_player(std::optional<Box::Corner> feet, std::string_view level) {
    const auto place = feet ? std::optional(Vector{fixed_pixels(feet->x), fixed_pixels(feet->y)}) : std::nullopt;
    playing_->settled().move_player(world(level), place, levels());
    playing_->interrupted();
}

bool Runtime::reload() {
    return reload(playing_->library->reader());
}

bool Runtime::reload(FileReader read) {
    const std::shared_ptr<detail::Library> library = playing_->library->changed(std::move(read));
    if (!library) {
        return false;
    }
    detail::Playing next = *playing_;
    next.library = library;
    const detail::Edition& earlier = playing_->library->index().edition;
    next.take_changes(playing_->all_changes(), earlier);
    next.follow_export(earlier);
    next.settled();
    *playing_ = std::move(next);
    return true;
}

std::optional<Replay> Runtime::run() const {
    std::optional<Replay> recorded = playing_->run ? std::optional(playing_->run->replay()) : std::nullopt;
    if (recorded) {
        recorded->expect = playing_->journey.state().outcome;
    }
    return recorded;
}

std::string Runtime::replay(const Replay& replay) const {
    const detail::Library& library = *playing_->library;
    const World first =
        playing_->level(replay.level.empty() ? library.first_level() : library.level_called(replay.level)).world();
    return replay.whole_game ? format_state(play_game(first, replay, levels()))
                             : format_state(first, play_replay(first, replay));
}

} // namespace ledge
