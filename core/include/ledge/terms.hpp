// The plain terms that levels are described in, shared by the simulation, the editor and the file formats.
#pragma once

#include <ledge/logic.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

/// One of the eight ways to lay a tile. The swap of x and y comes first, then the two mirrors, as in Tiled.
struct Orientation {
    bool flip_x = false;
    bool flip_y = false;
    bool swap_axes = false;

    /// 1 for flip_x, 2 for flip_y, 4 for swap_axes.
    [[nodiscard]] constexpr unsigned bits() const {
        return (flip_x ? 1U : 0U) | (flip_y ? 2U : 0U) | (swap_axes ? 4U : 0U);
    }
    [[nodiscard]] static constexpr Orientation from_bits(unsigned bits) {
        return {(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0};
    }

    /// The result of laying a tile this way and then applying `next` to the picture.
    [[nodiscard]] constexpr Orientation then(Orientation next) const {
        const bool carried_x = next.swap_axes ? flip_y : flip_x;
        const bool carried_y = next.swap_axes ? flip_x : flip_y;
        return {carried_x != next.flip_x, carried_y != next.flip_y, swap_axes != next.swap_axes};
    }

    bool operator==(const Orientation&) const = default;
};

inline constexpr Orientation mirror_x{.flip_x = true};
inline constexpr Orientation mirror_y{.flip_y = true};
inline constexpr Orientation turn_clockwise{.flip_x = true, .swap_axes = true};
inline constexpr Orientation turn_anticlockwise{.flip_y = true, .swap_axes = true};

/// What touching a tile or an entity does. Flags combine. Each has a row in `behaviour_kinds()`.
enum class Flag : std::uint8_t {
    solid,
    one_way,
    ladder,
    hazard,
    collectible,
    sign,
    spring,
    checkpoint,
    goal,
    door,
    water,
    conveyor,
    wind,
    camera_zone,
};
extern const std::span<const std::string_view> flag_names;

/// A set of flags. Bit N stands for the Flag with value N.
struct Flags {
    static constexpr std::size_t capacity = 64;

    std::uint64_t bits = 0;

    constexpr Flags() = default;
    constexpr Flags(std::initializer_list<Flag> flags) {
        for (const Flag flag : flags) {
            set(flag, true);
        }
    }

    [[nodiscard]] constexpr bool has(Flag flag) const { return (bits >> static_cast<unsigned>(flag) & 1U) != 0; }
    [[nodiscard]] constexpr bool any_of(Flags other) const { return (bits & other.bits) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    constexpr void add(Flags other) { bits |= other.bits; }
    constexpr void set(Flag flag, bool on) {
        const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(flag);
        bits = on ? bits | bit : bits & ~bit;
    }

    bool operator==(const Flags&) const = default;
};

/// The flags of a tile or an entity, with the values that some of them need: `behaviour_parameters()`.
struct Behaviour {
    Flags flags;
    double friction = 1;      ///< Grip as a multiple of plain ground's. Ice is about 0.1.
    double spring_height = 6; ///< Tiles that a spring throws the player upward.
    std::string text;         ///< What a sign says.
    double push_speed = 4;    ///< Tiles per second that a conveyor or the wind adds, the way that it faces.
    Logic logic;

    /// False for mere art. A friction alone counts, as it makes ice on a floor seen from above.
    [[nodiscard]] bool acts() const { return !flags.empty() || friction != 1 || !logic.reactions.empty(); }

    bool operator==(const Behaviour&) const = default;
};

/// What happens at one side of a level.
enum class Edge : std::uint8_t { wall, open, deadly };
inline constexpr std::array<std::string_view, 3> edge_names{"wall", "open", "deadly"};

struct Edges {
    Edge left = Edge::wall;
    Edge right = Edge::wall;
    Edge top = Edge::open;
    Edge bottom = Edge::deadly;

    bool operator==(const Edges&) const = default;
};

enum class Facing : std::uint8_t { north, east, south, west };
inline constexpr std::array<std::string_view, 4> facing_names{"north", "east", "south", "west"};

/// The part that an entity plays in the simulation.
enum class Role : std::uint8_t {
    object,       ///< Acts through its flags alone: a goal, a door, a pickup, a marker.
    player_start, ///< The player appears with their feet at the middle of its lower edge.
    npc,          ///< Talks if it is a sign, blocks if solid, hurts if a hazard, and is otherwise harmless.
    platform,     ///< Solid or one-way ground that carries the player.
};
inline constexpr std::array<std::string_view, 4> role_names{"object", "player_start", "npc", "platform"};

/// The animations that an actor can have.
enum class Clip : std::uint8_t { idle, walk_north, walk_east, walk_south, walk_west, jump, fall, climb };
inline constexpr std::array<std::string_view, 8> clip_names{"idle",      "walk_north", "walk_east", "walk_south",
                                                            "walk_west", "jump",       "fall",      "climb"};

[[nodiscard]] constexpr Clip walk_clip(Facing facing) {
    return static_cast<Clip>(static_cast<int>(Clip::walk_north) + static_cast<int>(facing));
}

struct DoorOptions {
    bool keeps_motion = false;  ///< The player arrives with their speed, and their offset from the door.
    bool waits_for_use = false; ///< It opens for the use button, or for up in a platformer, and not on entering.

    bool operator==(const DoorOptions&) const = default;
};

enum class PathMode : std::uint8_t { back_and_forth, loop, once };
inline constexpr std::array<std::string_view, 3> path_mode_names{"back_and_forth", "loop", "once"};

struct Waypoint {
    int x = 0;        ///< Pixels from the entity's own place, so a path moves with its entity.
    int y = 0;        ///< Pixels, downward.
    double wait = 0;  ///< Seconds spent here on each visit.
    double speed = 0; ///< Tiles per second on the segment that ends here; 0 takes the path's speed.

    bool operator==(const Waypoint&) const = default;
};

/// Where an entity travels. It starts at the first waypoint, which the editor keeps at (0, 0).
struct Path {
    std::vector<Waypoint> waypoints;
    PathMode mode = PathMode::back_and_forth;
    double speed = 2;    ///< Tiles per second.
    bool curved = false; ///< It passes through its waypoints on a smooth curve.

    bool operator==(const Path&) const = default;
};

} // namespace ledge
