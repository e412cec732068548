#include <ledge/journey.hpp>

#include "game/passing.hpp"
#include "logic/abilities.hpp"
#include "logic/memory.hpp"
#include "motion/phases.hpp"

namespace ledge {
namespace {

constexpr double seconds_dead = 0.6;

} // namespace

Journey::Journey(World world, State state)
    : world_(std::move(world)),
      respawn_world_(world_),
      state_(std::move(state)),
      previous_box_(ledge::player_box(world_, state_)) {}

bool Journey::step(Input input, const LevelSource& levels, std::vector<Event>* events) {
    arrival_ = Arrival::none;
    if (state_.outcome != Outcome::running) {
        previous_box_ = ledge::player_box(world_, state_);
        return false;
    }
    // On a copy, as `levels` may throw.
    Journey next = *this;
    std::vector<Event> happened;
    next.take_step(input, levels, events != nullptr ? &happened : nullptr);
    if (events != nullptr) {
        events->insert(events->end(), happened.begin(), happened.end());
    }
    *this = std::move(next);
    return arrival_ != Arrival::none;
}

void Journey::take_step(Input input, const LevelSource& levels, std::vector<Event>* events) {
    ++ticks_;
    if (!world_.parts().joins.empty()) {
        world_ = detail::joined_for(world_, state_, levels);
        if (respawn_world_.data().margin == 0) {
            respawn_world_ = detail::joined_for(respawn_world_, state_, levels);
        }
    }
    previous_box_ = ledge::player_box(world_, state_);
    const Vector respawn_position = state_.respawn_position;
    if (const std::optional<detail::Departure> departure = detail::step(world_, state_, input, events, &levels)) {
        world_ = detail::pass_door(world_, *departure, input, state_, levels);
        previous_box_ = ledge::player_box(world_, state_);
        arrival_ = Arrival::door;
    }
    if (arrival_ == Arrival::door || state_.respawn_position != respawn_position) {
        const WorldData::Neighbour* home = detail::neighbour_holding(world_, state_, state_.respawn_position);
        respawn_world_ = home != nullptr ? detail::joined_for(home->world, state_, levels) : world_;
        respawn_origin_ = home != nullptr ? home->bounds.origin() : Area::Corner{};
    }
    const WorldData::Neighbour* entered = detail::neighbour_holding(world_, state_, state_.player.position);
    if (entered != nullptr && arrival_ == Arrival::none && state_.outcome == Outcome::running) {
        const Area::Corner origin = entered->bounds.origin();
        if (events != nullptr) {
            events->push_back({EventKind::crossed, {}, entered->bounds});
        }
        world_ = detail::cross_join(world_, *entered, state_, levels);
        respawn_origin_ = respawn_origin_ - origin;
        previous_box_ = previous_box_.moved(-origin.x, -origin.y);
        arrival_ = Arrival::join;
    }
    deaths_ += state_.outcome == Outcome::dead ? 1 : 0;
}

void Journey::play(Input input, const LevelSource& levels, std::vector<Event>* events) {
    if (state_.outcome != Outcome::dead) {
        step(input, levels, events);
    } else if (ticks_dead_ + 1 < seconds_dead * world_.movement().tick_rate) {
        step(input, levels, events);
        ++ticks_dead_;
        ++ticks_;
    } else {
        respawn();
        step(input, levels, events);
        arrival_ = arrival_ == Arrival::door ? arrival_ : Arrival::respawn;
    }
}

void Journey::respawn() {
    detail::change_level(world_, respawn_world_, state_);
    world_ = respawn_world_;
    state_.respawn_position.x -= to_fixed(respawn_origin_.x);
    state_.respawn_position.y -= to_fixed(respawn_origin_.y);
    respawn_origin_ = {};
    ledge::respawn(world_, state_);
    previous_box_ = ledge::player_box(world_, state_);
    arrival_ = Arrival::respawn;
    ticks_dead_ = 0;
}

void Journey::push_player(Vector velocity) {
    Player& player = state_.player;
    for (const Axis axis : {Axis::x, Axis::y}) {
        const Fixed added = std::clamp(velocity[axis], -detail::fastest_push_by_a_game, detail::fastest_push_by_a_game);
        player.velocity[axis] =
            std::clamp(player.velocity[axis] + added, -detail::fastest_push_by_a_game, detail::fastest_push_by_a_game);
    }
    player.climbing = false;
    player.dash_ticks = 0;
    if (velocity.y < 0 && world_.data().is_platformer()) {
        player.on_ground = false;
        player.jumping = false;
        player.coyote_ticks = 0;
    }
}

bool Journey::hurt_player() {
    if (state_.outcome != Outcome::running) {
        return false;
    }
    state_.outcome = Outcome::dead;
    ++deaths_;
    return true;
}

void Journey::move_player(const World& world, std::optional<Vector> feet, const LevelSource& levels) {
    const bool is_elsewhere = world.parts().id != world_.parts().id;
    const World entered = detail::joined_for(world, state_, levels);
    const Vector respawn_position = state_.respawn_position;
    if (is_elsewhere) {
        detail::change_level(world_, entered, state_);
        detail::begin_visit_by_door(entered, state_);
    }
    const World played = detail::empowered(entered, state_);
    if (feet) {
        const Extent size = played.player_size();
        detail::start_at(played, state_, {feet->x - to_fixed(size.width) / 2, feet->y - to_fixed(size.height)});
    } else {
        detail::start_in(played, state_, nullptr);
    }
    world_ = entered;
    if (is_elsewhere) {
        respawn_world_ = entered;
        respawn_origin_ = {};
    } else {
        state_.respawn_position = respawn_position;
    }
    previous_box_ = ledge::player_box(world_, state_);
    arrival_ = Arrival::door;
    ticks_dead_ = 0;
}

void Journey::replace_world(World world) {
    if (respawn_world_.parts().id == world_.parts().id) {
        respawn_world_ = world;
    }
    world_ = std::move(world);
}

void Journey::reload(const LevelSource& levels) {
    const World world = detail::joined_for(levels(world_.parts().id).value_or(world_), state_, levels);
    respawn_world_ = detail::joined_for(levels(respawn_world_.parts().id).value_or(respawn_world_), state_, levels);
    world_ = world;
}

int Journey::collected_count() const {
    int count = state_.collected.size();
    for (const auto& [level, collected] : *state_.progress->collected_elsewhere) {
        count += collected.size();
    }
    return count;
}

Box Journey::player_box(double fraction) const {
    return interpolate(previous_box_, ledge::player_box(world_, state_), fraction);
}

} // namespace ledge
