#include "play/play_test.hpp"

namespace ledge::editor {
namespace {

constexpr std::size_t most_moments_kept = 100'000;

Input either(Input one, Input other) {
    return {one.left || other.left, one.right || other.right, one.up || other.up,  one.down || other.down,
            one.jump || other.jump, one.dash || other.dash,   one.use || other.use};
}

/// The type of the level's player start, or else the project's first that could be one.
EntityType player_type_in(const Project& project, const Level& level) {
    if (const Entity* start = find_player_start(project, level)) {
        return project.type_of(*start);
    }
    for (const EntityType& type : project.entity_types) {
        if (type.role == Role::player_start) {
            return type;
        }
    }
    return {.role = Role::player_start};
}

} // namespace

PlayTest::PlayTest(const Project& project, Id level, std::optional<WorldPoint> feet) : run_{level} {
    worlds_.use(project);
    if (feet) {
        const World& first = worlds_.of(level);
        run_.start = player_place(first, spawn_on(first, pixel_at(*feet).x, pixel_at(*feet).y));
    }
    restart();
}

PlayTest::PlayTest(const Project& project, Run run) : run_(std::move(run)), happenings_(run_.inputs.size()) {
    worlds_.use(project);
    go_back_to(0);
    // Playing it through once gives the timeline its marks.
    seek(run_.inputs.size());
    seek(0);
    paused = false;
}

void PlayTest::restart() {
    if (worlds_.project().find_level(run_.level) == nullptr) {
        run_ = {level()};
    }
    run_.inputs.clear();
    happenings_.clear();
    go_back_to(0);
    camera_placed_ = false;
}

void PlayTest::note_level() {
    player_type_ = player_type_in(worlds_.project(), worlds_.project().level(level()));
    clock_.set_tick_rate(world().movement().tick_rate);
    camera_.settings = camera_settings(world().movement());
}

void PlayTest::follow_edits(const Project& project) {
    if (project != worlds_.project()) {
        worlds_.use(project);
        now_.journey.replace_world(worlds_.of(level()));
        note_level();
    }
}

void PlayTest::go_back_to(std::size_t tick) {
    const std::size_t back = position_ - tick;
    if (tick == 0 || back > past_.size()) {
        now_ = Moment::first(worlds_, run_);
        past_.clear();
        position_ = 0;
    } else {
        now_ = past_[past_.size() - back];
        past_.resize(past_.size() - back);
        now_.journey.replace_world(worlds_.of(level()));
        position_ = tick;
    }
    note_level();
}

void PlayTest::seek(std::size_t tick) {
    tick = std::min(tick, run_.inputs.size());
    if (tick < position_) {
        go_back_to(tick);
    }
    while (position_ < tick) {
        this->tick();
    }
    paused = true;
    pressed_since_tick_ = {};
    camera_placed_ = false;
    camera_.shake(0, 0);
}

void PlayTest::set_buttons(Input buttons) {
    const Input newly{buttons.left && !held_.left, buttons.right && !held_.right, buttons.up && !held_.up,
                      buttons.down && !held_.down, buttons.jump && !held_.jump,   buttons.dash && !held_.dash,
                      buttons.use && !held_.use};
    pressed_since_tick_ = either(pressed_since_tick_, newly);
    held_ = buttons;
    if (newly != Input{} && replaying()) {
        run_.inputs.resize(position_);
        happenings_.resize(position_);
        paused = false;
    }
}

void PlayTest::tick() {
    if (!replaying()) {
        if (state().outcome == Outcome::goal) {
            return;
        }
        run_.inputs.push_back(either(held_, std::exchange(pressed_since_tick_, {})));
        happenings_.emplace_back();
    }
    past_.push_back(now_);
    if (past_.size() > most_moments_kept) {
        past_.pop_front();
    }
    const Id level_before = level();
    now_.advance(worlds_, run_.inputs[position_]);
    happenings_[position_++] = now_.happened;
    if (level() != level_before) {
        note_level();
        camera_placed_ = false;
    }
    if (now_.happened == Happening::death) {
        constexpr double shake_tiles = 0.25;
        constexpr double shake_seconds = 0.3;
        camera_.shake(shake_tiles * world().parts().cell_size.height, shake_seconds);
    }
}

void PlayTest::advance(double seconds, WorldPoint view) {
    clock_.set_time_scale(paused ? 0 : speed);
    for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
        tick();
    }
    const WorldRect player = player_area();
    camera_.set_view_size(view.x, view.y);
    if (std::exchange(camera_placed_, true)) {
        camera_.follow(player, world().bounds(), seconds);
    } else {
        camera_.snap_to(player, world().bounds());
    }
}

void PlayTest::step_once() {
    paused = true;
    tick();
}

double PlayTest::seconds() const {
    return static_cast<double>(now_.ticks_alive) / world().movement().tick_rate;
}

WorldRect PlayTest::player_area() const {
    return now_.journey.player_box(paused || state().outcome != Outcome::running ? 1 : clock_.fraction());
}

Area PlayTest::active_area(WorldRect in_view) const {
    // Art may be larger than its entity's box.
    constexpr int margin_tiles = 4;
    const Point corner = pixel_at(in_view.origin());
    return Area{corner.x, corner.y, static_cast<int>(in_view.width), static_cast<int>(in_view.height)}.grown(
        margin_tiles * world().parts().cell_size.height);
}

PlayFrame PlayTest::play_frame(WorldRect in_view) const {
    const double fraction = paused || state().outcome != Outcome::running ? 1 : clock_.fraction();
    PlayFrame result{.collected = state().collected};
    for (const Pose& pose : world().poses_near(active_area(in_view), state().tick)) {
        const Id id{pose.entity->id};
        const Layer* layer = worlds_.project().level(level()).layer_of(id);
        if (layer != nullptr && layer->visible && pose.entity->role != Role::player_start &&
            !state().collected.contains(Thing::entity(id.value))) {
            const Box box = interpolate(to_box(pose.previous_box), to_box(pose.box), fraction);
            const Entity& entity = layer->entities.at(id);
            if (!entity.figure || entity.figure.kind == FigureKind::tile || pose.entity->behaviour.acts()) {
                result.actors.push_back({&worlds_.project().type_of(entity), box, pose.clip(), pose.facing, &entity});
            }
        }
    }
    constexpr int ticks_per_blink = 4;
    if (now_.ticks_dead / ticks_per_blink % 2 == 0) {
        result.actors.push_back({&player_type_, player_area(), player_clip(world(), state()), state().player.facing});
    }
    if (world().movement().mode == MovementMode::top_down) {
        std::ranges::stable_sort(result.actors, {}, [](const Actor& actor) { return actor.box.bottom(); });
    }
    return result;
}

} // namespace ledge::editor
