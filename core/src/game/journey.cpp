#include <ledge/journey.hpp>

namespace ledge {
namespace {

/// The door entity that an event tells of, if it leads somewhere.
const WorldEntity* door_of(const World& world, const Event& event) {
    if (event.kind != EventKind::door || !event.thing || !event.thing->is_entity) {
        return nullptr;
    }
    const WorldEntity* door = world.find_entity(event.thing->id);
    return door != nullptr && door->door_level != 0 ? door : nullptr;
}

} // namespace

Journey::Journey(World world, State state)
    : world_(std::move(world)), state_(std::move(state)), previous_box_(ledge::player_box(world_, state_)) {}

bool Journey::step(Input input, const LevelSource& levels, std::vector<Event>* events) {
    State next = state_;
    std::vector<Event> happened;
    ledge::step(world_, next, input, &happened);

    // A fast player can cross a door and more within one tick. What lies behind the door is never met.
    Collected before_door = state_.collected;
    std::optional<World> destination;
    const WorldEntity* door = nullptr;
    bool has_ended = false;
    auto event = happened.begin();
    for (; event != happened.end() && !destination; ++event) {
        if (event->kind == EventKind::collected) {
            before_door.insert(*event->thing);
        }
        has_ended = has_ended || event->kind == EventKind::died || event->kind == EventKind::goal;
        door = has_ended ? nullptr : door_of(world_, *event);
        if (door != nullptr) {
            destination = door->door_level == world_.parts().id ? world_ : levels(door->door_level);
        }
    }
    if (events != nullptr) {
        events->insert(events->end(), happened.begin(), event);
    }
    if (destination) {
        arrive(*std::move(destination), *door, input, before_door);
        return true;
    }
    previous_box_ = ledge::player_box(world_, state_);
    state_ = std::move(next);
    return false;
}

void Journey::arrive(World destination, const WorldEntity& door, Input input, const Collected& collected_here) {
    collected_elsewhere_[world_.parts().id] = collected_here;
    state_ = spawn_through(destination, door);
    // `door` belongs to the old World, so it is not read past this line.
    world_ = std::move(destination);
    if (const auto earlier = collected_elsewhere_.extract(world_.parts().id)) {
        state_.collected = earlier.mapped();
    }
    // A button that stays down through the door is not a new press.
    state_.player.jump_held = input.jump;
    state_.player.dash_held = input.dash;
    state_.player.use_held = input.use;
    previous_box_ = ledge::player_box(world_, state_);
}

void Journey::respawn() {
    ledge::respawn(world_, state_);
    previous_box_ = ledge::player_box(world_, state_);
}

int Journey::collected_count() const {
    int count = state_.collected.size();
    for (const auto& [level, collected] : collected_elsewhere_) {
        count += collected.size();
    }
    return count;
}

Box Journey::player_box(double fraction) const {
    return interpolate(previous_box_, ledge::player_box(world_, state_), fraction);
}

} // namespace ledge
