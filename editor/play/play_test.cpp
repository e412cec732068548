#include "play/play_test.hpp"

namespace ledge::editor {
namespace {

constexpr double seconds_dead = 0.6;

Input either(Input one, Input other) {
    return {one.left || other.left, one.right || other.right, one.up || other.up,  one.down || other.down,
            one.jump || other.jump, one.dash || other.dash,   one.use || other.use};
}

/// The type of the level's player start, or else the project's first that could be one.
EntityType player_type_in(const Project& project, const Level& level) {
    for (const Layer& layer : level.layers) {
        for (const Entity& entity : layer.entities) {
            if (project.type_of(entity).role == Role::player_start) {
                return project.type_of(entity);
            }
        }
    }
    for (const EntityType& type : project.entity_types) {
        if (type.role == Role::player_start) {
            return type;
        }
    }
    return {.role = Role::player_start};
}

WorldRect area_of(const Box& box) {
    return {box.x, box.y, box.width, box.height};
}

} // namespace

PlayTest::PlayTest(const Project& project, Id level, std::optional<WorldPoint> feet)
    : project_(project), first_level_(level), first_feet_(feet) {
    restart();
}

void PlayTest::restart() {
    const World first =
        compiler_.compile(project_, project_.find_level(first_level_) != nullptr ? first_level_ : level());
    const Point feet = pixel_at(first_feet_.value_or(WorldPoint{}));
    journey_ = Journey(first, first_feet_ ? spawn_on(first, feet.x, feet.y) : spawn(first));
    note_level();
    camera_placed_ = false;
    ticks_dead_ = 0;
    deaths_ = 0;
    ticks_played_ = 0;
}

void PlayTest::note_level() {
    player_type_ = player_type_in(project_, project_.level(level()));
    clock_.set_tick_rate(world().movement().tick_rate);
    camera_.settings = camera_settings(world().movement());
}

void PlayTest::follow_edits(const Project& project) {
    if (project != project_) {
        project_ = project;
        journey_.replace_world(compiler_.compile(project_, level()));
        note_level();
    }
}

void PlayTest::set_buttons(Input buttons) {
    const Input newly{buttons.left && !held_.left, buttons.right && !held_.right, buttons.up && !held_.up,
                      buttons.down && !held_.down, buttons.jump && !held_.jump,   buttons.dash && !held_.dash,
                      buttons.use && !held_.use};
    pressed_since_tick_ = either(pressed_since_tick_, newly);
    held_ = buttons;
}

void PlayTest::tick() {
    const Input buttons = either(held_, std::exchange(pressed_since_tick_, {}));
    if (state().outcome == Outcome::dead && ++ticks_dead_ >= seconds_dead * world().movement().tick_rate) {
        journey_.respawn();
        ticks_dead_ = 0;
    }
    const bool was_running = state().outcome == Outcome::running;
    const LevelSource levels = [this](std::uint64_t id) {
        return project_.find_level({id}) != nullptr ? std::optional(compiler_.compile(project_, {id})) : std::nullopt;
    };
    if (journey_.step(buttons, levels)) {
        note_level();
        camera_placed_ = false;
    }
    ticks_played_ += was_running ? 1 : 0;
    if (was_running && state().outcome == Outcome::dead) {
        constexpr double shake_tiles = 0.25;
        constexpr double shake_seconds = 0.3;
        camera_.shake(shake_tiles * world().parts().cell_size.height, shake_seconds);
        ++deaths_;
    }
}

void PlayTest::advance(double seconds, WorldPoint view) {
    clock_.set_time_scale(paused ? 0 : speed);
    for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
        tick();
    }
    const WorldRect player = player_area();
    const Box target{player.x, player.y, player.width, player.height};
    camera_.set_view_size(view.x, view.y);
    if (std::exchange(camera_placed_, true)) {
        camera_.follow(target, world().bounds(), seconds);
    } else {
        camera_.snap_to(target, world().bounds());
    }
}

void PlayTest::step_once() {
    paused = true;
    tick();
}

double PlayTest::seconds() const {
    return static_cast<double>(ticks_played_) / world().movement().tick_rate;
}

WorldPoint PlayTest::camera_center() const {
    return area_of(camera_.view()).center();
}

WorldRect PlayTest::player_area() const {
    return area_of(journey_.player_box(paused ? 1 : clock_.fraction()));
}

Cast PlayTest::cast(WorldRect in_view) const {
    // Art may be larger than its entity's box.
    constexpr int margin_tiles = 4;
    const Point corner = pixel_at(in_view.origin());
    const Area near = Area{corner.x, corner.y, static_cast<int>(in_view.width), static_cast<int>(in_view.height)}.grown(
        margin_tiles * world().parts().cell_size.height);
    const double fraction = paused || state().outcome != Outcome::running ? 1 : clock_.fraction();
    Cast result{.collected = state().collected};
    for (const Pose& pose : world().poses_near(near, state().tick)) {
        const Id id{pose.entity->id};
        const Layer* layer = project_.level(level()).layer_of(id);
        if (layer != nullptr && layer->visible && pose.entity->role != Role::player_start &&
            !state().collected.contains(Thing::entity(id.value))) {
            const Box box = interpolate(to_box(pose.previous_box), to_box(pose.box), fraction);
            const Entity& entity = layer->entities.at(id);
            if (!entity.figure || entity.figure.kind == FigureKind::tile || pose.entity->behaviour.acts()) {
                result.actors.push_back({&project_.type_of(entity), area_of(box), pose.clip(), pose.facing, &entity});
            }
        }
    }
    constexpr int ticks_per_blink = 4;
    if (ticks_dead_ / ticks_per_blink % 2 == 0) {
        result.actors.push_back({&player_type_, player_area(), player_clip(world(), state()), state().player.facing});
    }
    if (world().movement().mode == MovementMode::top_down) {
        std::stable_sort(result.actors.begin(), result.actors.end(),
                         [](const Actor& one, const Actor& other) { return one.box.bottom() < other.box.bottom(); });
    }
    return result;
}

} // namespace ledge::editor
