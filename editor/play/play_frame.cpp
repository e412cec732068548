#include "play/play_frame.hpp"

#include "base/lists.hpp"
#include "model/logic/variable_uses.hpp"
#include "model/world_map.hpp"
#include "play/recording.hpp"

#include <algorithm>

namespace ledge::editor {
namespace {

/// That of the start in the player's level, or else in the run's first, or else the first type that could be one.
const EntityType& player_type_in(const Recording& recording) {
    static const EntityType plain{.role = Role::player_start};
    const Project& project = recording.worlds().project();
    for (const Id id : {level_of(recording.journey()), recording.run().level}) {
        const Level* level = project.find_level(id);
        if (const Entity* start = level != nullptr ? find_player_start(project, *level) : nullptr) {
            return project.type_of(*start);
        }
    }
    const EntityType* type = first_with(project.entity_types, &EntityType::role, Role::player_start);
    return type != nullptr ? *type : plain;
}

/// None if an edit has taken the thing away.
Logic logic_of_thing(const Project& project, const Thing& thing) {
    const Level* level = project.find_level({thing.level});
    const Id id{thing.id};
    const Layer* layer = level == nullptr ? nullptr : thing.is_entity ? level->layer_of(id) : level->layers.find(id);
    if (layer == nullptr) {
        return {};
    }
    if (thing.is_entity) {
        const Entity& entity = layer->entities.at(id);
        return logic_of(entity, project.type_of(entity));
    }
    const FoundTile tile = project.find_tile(layer->cells.at({thing.x, thing.y}).tile());
    return tile ? tile.type->behaviour.logic : Logic{};
}

std::vector<Crumbling> crumbling_in(const Project& project, const Journey& journey) {
    constexpr double shakes_per_second = 20;
    constexpr double shake_tiles = 1.0 / 16;
    constexpr double last_opacity = 0.35;
    const double reach = shake_tiles * journey.world().parts().cell_size.width;
    std::vector<Crumbling> crumbling;
    for (const Visit::Fuse& fuse : journey.state().visit->fuses) {
        const std::vector<Reaction> reactions = logic_of_thing(project, fuse.thing).reactions;
        if (fuse.reaction < reactions.size() && reactions[fuse.reaction].has(EffectKind::remove)) {
            const double seconds_left =
                static_cast<double>(fuse.until - journey.state().tick) / journey.world().movement().tick_rate;
            const double delay = reactions[fuse.reaction].delay;
            const double share_left = seconds_left < delay ? std::max(seconds_left, 0.0) / delay : 1;
            const bool leans_left = std::llround(seconds_left * shakes_per_second) % 2 == 0;
            crumbling.push_back({fuse.thing, {leans_left ? -reach : reach, 0}, std::lerp(last_opacity, 1, share_left)});
        }
    }
    return crumbling;
}

/// A room that is only seen, and cannot be played, shows no actors.
std::vector<Pose> poses_in_room(const Worlds& worlds, const Journey& journey, const Neighbour& room, Rect area) {
    try {
        return poses_in(worlds.of(room.level), area.moved(Point{} - room.area.origin()), journey.world(),
                        journey.state());
    } catch (const Error&) {
        return {};
    }
}

void add_actor(PlayFrame& frame, const Project& project, const Neighbour& room, const Pose& pose, double fraction) {
    const Id id{pose.entity->id};
    const Layer* layer = project.level(room.level).layer_of(id);
    if (layer == nullptr || !layer->visible || pose.entity->role == Role::player_start) {
        return;
    }
    const Entity& entity = layer->entities.at(id);
    const EntityType& type = project.type_of(entity);
    if (is_editor_mark(entity, type)) {
        return;
    }
    const Crumbling* going =
        first_with(frame.crumbling, &Crumbling::thing, Thing::entity(id.value).in_level(room.level.value));
    const Crumbling look = going != nullptr ? *going : Crumbling{};
    const Box box = interpolate(to_box(pose.previous_box), to_box(pose.box), fraction);
    frame.actors.push_back(
        {&type, box.moved(to_world(room.area.origin()) + look.shake), pose.clip(), pose.facing, &entity, look.opacity});
}

bool blinks_off(const Journey& journey) {
    constexpr int ticks_per_blink = 4;
    return journey.state().outcome == Outcome::dead && journey.ticks() / ticks_per_blink % 2 != 0;
}

} // namespace

bool is_editor_mark(const Entity& entity, const EntityType& type) {
    const bool has_art = entity.figure ? entity.figure.kind == FigureKind::tile
                                       : std::ranges::any_of(type.clips, [](Id clip) { return clip != Id{}; });
    if (has_art || (!entity.figure && (type.role == Role::npc || type.role == Role::platform))) {
        return false;
    }
    Behaviour seen = behaviour_of(entity, type);
    const bool is_unseen_kind = seen.flags.any_of({Flag::door, Flag::camera_zone});
    seen.flags.set(Flag::door, false);
    seen.flags.set(Flag::camera_zone, false);
    const bool shows_state = !is_unseen_kind && !seen.logic.empty();
    return type.role == Role::player_start || !(seen.acts() || shows_state);
}

PlayFrame frame_of(const Recording& recording, Rect area, double fraction) {
    const Worlds& worlds = recording.worlds();
    const Journey& journey = recording.journey();
    const Project& project = worlds.project();
    const World& world = journey.world();
    const State& state = journey.state();
    PlayFrame frame{.crumbling = crumbling_in(project, journey)};
    if (project.world.joined) {
        frame.rooms = levels_near(project, level_of(journey), area);
    }
    frame.rooms.push_back({level_of(journey), world.bounds()});
    for (const Neighbour& room : frame.rooms) {
        for (const Pose& pose : poses_in_room(worlds, journey, room, area)) {
            add_actor(frame, project, room, pose, fraction);
        }
    }
    if (!blinks_off(journey)) {
        frame.actors.push_back(
            {&player_type_in(recording), journey.player_box(fraction), player_clip(world, state), state.player.facing});
    }
    if (world.movement().mode == MovementMode::top_down) {
        std::ranges::stable_sort(frame.actors, {}, [](const Actor& actor) { return actor.box.bottom(); });
    }
    return frame;
}

} // namespace ledge::editor
