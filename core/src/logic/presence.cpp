#include "logic/presence.hpp"

#include "logic/abilities.hpp"
#include "motion/pieces.hpp"

namespace ledge::detail {
namespace {

bool was_collected(const Scene& scene, const Thing& thing) {
    if (thing.level == 0) {
        return scene.collected != nullptr && scene.collected->contains(thing);
    }
    if (scene.state == nullptr) {
        return false;
    }
    const auto& elsewhere = *scene.state->progress->collected_elsewhere;
    const auto found = elsewhere.find(thing.level);
    return found != elsewhere.end() && found->second.contains(thing.in_level(0));
}

Facing facing_the_player(const World& world, const State& state, const Area& box) {
    const Area::Corner to = Body{state.player.position, world.player_size()}.pixels().center() - box.center();
    return facing_toward(to.x, world.data().is_platformer() ? 0 : to.y);
}

} // namespace

bool all_hold(const Scene& scene, const std::vector<Condition>& conditions) {
    return std::ranges::all_of(conditions, [&](const Condition& condition) {
        return condition.holds_for(scene.state != nullptr ? scene.state->progress->variables.get(condition.variable)
                                                          : 0);
    });
}

const Reaction* reaction_to(const Scene& scene, const Logic& logic, Trigger trigger) {
    const auto found = std::ranges::find_if(logic.reactions, [&](const Reaction& reaction) {
        return reaction.on == trigger && all_hold(scene, reaction.conditions);
    });
    return found == logic.reactions.end() ? nullptr : &*found;
}

bool is_absent(const Scene& scene, const Thing& thing, const Behaviour& behaviour) {
    if (behaviour.flags.has(Flag::collectible) && was_collected(scene, thing)) {
        return true;
    }
    if (!all_hold(scene, behaviour.logic.present_while)) {
        return true;
    }
    if (scene.state == nullptr || !behaviour.logic.has(EffectKind::remove)) {
        return false;
    }
    const Thing known = remembered(scene.world, thing);
    return scene.state->progress->removed.contains(known) || scene.state->visit->absences.contains(known.key());
}

std::int64_t clocked_tick(const Scene& scene, const IndexedEntity& indexed, std::uint64_t level) {
    const Visit none;
    const Visit& visit = scene.state != nullptr ? *scene.state->visit : none;
    const Thing thing = remembered(scene.world, Thing::entity(indexed.entity->id).in_level(level));
    if (const auto clock = std::ranges::find(visit.clocks, thing, &Visit::PathClock::thing);
        clock != visit.clocks.end()) {
        return std::clamp(scene.tick - clock->lag, clock->least, clock->most);
    }
    if (indexed.waits_to_travel) {
        return 0;
    }
    if (indexed.entity->path.mode == PathMode::once) {
        return level == 0 ? scene.tick - visit.began : 0;
    }
    return scene.tick;
}

} // namespace ledge::detail

namespace ledge {

Scene scene_of(const World& world, const State& state) {
    return {world, state.tick, &state.collected, &state};
}

bool is_present(const World& world, const State& state, const Thing& thing, const Behaviour& behaviour) {
    return !detail::is_absent(scene_of(world, state), thing.level == world.parts().id ? thing.in_level(0) : thing,
                              behaviour);
}

bool may_change(const Behaviour& behaviour) {
    return detail::marked_flags(behaviour).any_of(detail::vanishing);
}

std::vector<Pose> poses_in(const World& level, const Area& area, const World& world, const State& state) {
    const Scene scene = scene_of(world, state);
    const std::uint64_t level_id = level.parts().id == world.parts().id ? 0 : level.parts().id;
    const std::optional<Visit::Talk>& talk = state.visit->talk;
    std::vector<Pose> poses;
    level.data().entities->any_near(area, [&](const detail::IndexedEntity& indexed) {
        const Thing thing = Thing::entity(indexed.entity->id).in_level(level_id);
        const std::int64_t tick = detail::path_tick(scene, indexed, level_id);
        Pose pose = indexed.patrol.pose_at(tick);
        if (tick == detail::path_tick(detail::one_tick_before(scene), indexed, level_id)) {
            pose.previous_box = pose.box;
            pose.moving = false;
        }
        if (talk && talk->thing == detail::remembered(world, thing) && indexed.entity->role == Role::npc &&
            movement_of(world, state).stop_to_talk) {
            pose.facing = detail::facing_the_player(detail::empowered(world, state), state, talk->box);
        }
        if (pose.box.joined(pose.previous_box).overlaps(area) &&
            !detail::is_absent(scene, thing, indexed.entity->behaviour)) {
            poses.push_back(pose);
        }
        return false;
    });
    std::ranges::sort(poses, {}, &Pose::entity);
    return poses;
}

} // namespace ledge
