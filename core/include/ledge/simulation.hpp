// One tick of play. It uses integers only, so a run is the same on every compiler and machine.
#pragma once

#include <ledge/progress.hpp>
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
    std::uint16_t cooldown_ticks = 0;  ///< Until the next dash.
    std::uint8_t air_jumps_used = 0;
    Facing facing = Facing::east;
    bool on_ground = false; ///< Always true in top-down mode.
    bool climbing = false;
    bool jumping = false; ///< Rising from a jump, which releasing the button cuts short.
    bool dash_used = false;
    bool jump_held = false; ///< The buttons of the last tick, to tell a press from a hold.
    bool dash_held = false;
    bool use_held = false;
    bool swimming = false;
    Fixed momentum = 0; ///< Sideways speed that is kept from moving ground until the next landing.

    bool operator==(const Player&) const = default;
};

namespace detail {
struct Empowered;

/// The World with the player's abilities, kept from tick to tick. It is no part of a State's value.
struct EmpoweredCache {
    std::shared_ptr<const Empowered> last;

    bool operator==(const EmpoweredCache& /*other*/) const { return true; }
};
} // namespace detail

/// Everything that changes in play. It stays valid when the World is replaced by an edited one.
struct State {
    std::int64_t tick = 0;
    Player player;
    Outcome outcome = Outcome::running;
    Vector respawn_position;        ///< Where the run began, or the last checkpoint.
    std::uint64_t arrival_door = 0; ///< The `Thing::key()` of the door in which the run began, or 0.
    Collected collected;            ///< In this level.
    Shared<Visit> visit;
    Shared<GameProgress> progress;
    detail::EmpoweredCache empowered;

    bool operator==(const State&) const = default;
};

enum class EventKind : std::uint8_t {
    jumped,
    landed,
    dashed,
    sprung,
    collected,
    checkpoint,
    used,
    door,
    goal,
    died,
    reacted, ///< A reaction of the thing had its effects.
    crossed, ///< The player went over a join.
};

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
/// Plays on from the last checkpoint or the start, in a new visit. The tick and all progress are kept.
void respawn(const World& world, State& state);

/// Advances one tick, unless the run has ended, and appends what happened to `events`.
void step(const World& world, State& state, Input input, std::vector<Event>* events = nullptr);

[[nodiscard]] std::uint64_t hash(const Player& player);
[[nodiscard]] std::uint64_t hash(const State& state);

[[nodiscard]] Box player_box(const World& world, const State& state);
/// A platformer's sprite is to be mirrored by `state.player.facing` in clips that have no direction.
[[nodiscard]] Clip player_clip(const World& world, const State& state);

/// The level's settings, with the abilities that the player has gained.
[[nodiscard]] Movement movement_of(const World& world, const State& state);
/// Changes a setting for the rest of the game, as a pickup does. Throws InputError if that is no possible ability.
void grant_ability(State& state, std::string_view key, double value);

/// False for a thing that was collected or removed, or whose condition does not hold: it is not to be drawn. A thing
/// may name any level.
[[nodiscard]] bool is_present(const World& world, const State& state, const Thing& thing, const Behaviour& behaviour);
/// Whether such a thing can come or go during a run.
[[nodiscard]] bool may_change(const Behaviour& behaviour);

/// Like `World::poses_near`, but only those that are present, and where the run's logic has them. `level` is `world`
/// or another level of the game, and the poses and `area` are in its pixels.
[[nodiscard]] std::vector<Pose> poses_in(const World& level, const Area& area, const World& world, const State& state);

/// Something to read. The text lives as long as the World and the State.
struct Message {
    std::string_view text; ///< One page.
    Thing thing;
    Area box;
    std::size_t page = 0; ///< From 0. The use button turns it.
    std::size_t pages = 1;
};

/// What is being said or else the nearest sign or talking NPC that the player is at.
[[nodiscard]] std::optional<Message> message_at(const World& world, const State& state);

} // namespace ledge
