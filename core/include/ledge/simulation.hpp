// One tick of play. It uses integers only, so a run is the same on every compiler and machine.
#pragma once

#include <ledge/collected.hpp>
#include <ledge/world.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ledge {

/// The buttons that are down during one tick.
struct Input {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool jump = false;
    bool dash = false;
    bool use = false;

    bool operator==(const Input&) const = default;
};

enum class Outcome : std::uint8_t { running, goal, dead };
inline constexpr std::array<std::string_view, 3> outcome_names{"running", "goal", "dead"};

/// What decides the player's next move. It is trivially copyable, so a search can store it by the million.
struct Player {
    Vector position; ///< Of the box's top left corner.
    Vector velocity;
    std::uint16_t coyote_ticks = 0; ///< Each of these counts down to 0.
    std::uint16_t buffer_ticks = 0;
    std::uint16_t dash_ticks = 0;
    std::uint16_t wall_jump_ticks = 0; ///< Steering is off while this runs.
    std::uint8_t air_jumps_used = 0;
    Facing facing = Facing::east;
    bool on_ground = false; ///< Always true in top-down mode.
    bool climbing = false;
    bool jumping = false; ///< Rising from a jump, which releasing the button cuts short.
    bool dash_used = false;
    bool jump_held = false; ///< The buttons of the last tick, to tell a press from a hold.
    bool dash_held = false;
    bool use_held = false;

    bool operator==(const Player&) const = default;
};

/// Everything that changes in play. It stays valid when the World is replaced by an edited one.
struct State {
    std::int64_t tick = 0;
    Player player;
    Outcome outcome = Outcome::running;
    Vector respawn_position;        ///< Where the run began, or the last checkpoint.
    std::uint64_t arrival_door = 0; ///< The `Thing::key()` of the door in which the run began, or 0.
    Collected collected;

    bool operator==(const State&) const = default;
};

enum class EventKind : std::uint8_t { jumped, landed, dashed, sprung, collected, checkpoint, used, door, goal, died };

struct Event {
    EventKind kind = EventKind::jumped;
    std::optional<Thing> thing; ///< The tile or entity that caused it, if one did.
    Area box;                   ///< That thing's bounds, or else the player's.

    bool operator==(const Event&) const = default;
};

/// A run from the player start or, in a level without one, from the leftmost place to stand.
[[nodiscard]] State spawn(const World& world);
/// A run with the top left of the player's box at `position`, or at the nearest free place.
[[nodiscard]] State spawn_at(const World& world, Vector position);
/// The same, with the middle of the player's feet at a pixel.
[[nodiscard]] State spawn_on(const World& world, int feet_x, int feet_y);
/// A run in `destination`, the level that `door` leads to, from the entity that the door names.
[[nodiscard]] State spawn_through(const World& destination, const WorldEntity& door);
/// Plays on from the last checkpoint or the start. The tick and what was collected are kept.
void respawn(const World& world, State& state);

/// Advances one tick, unless the run has ended, and appends what happened to `events`.
void step(const World& world, State& state, Input input, std::vector<Event>* events = nullptr);

[[nodiscard]] std::uint64_t hash(const Player& player);
[[nodiscard]] std::uint64_t hash(const State& state);

[[nodiscard]] Box player_box(const World& world, const State& state);
/// A platformer's sprite is to be mirrored by `state.player.facing` in clips that have no direction.
[[nodiscard]] Clip player_clip(const World& world, const State& state);

/// Something to read. The text lives as long as the World.
struct Message {
    std::string_view text;
    Thing thing;
    Area box;
};

/// The nearest sign or talking NPC that the player is at.
[[nodiscard]] std::optional<Message> message_at(const World& world, const State& state);

} // namespace ledge
