// Why a level has no route, and the smallest changes to its cells that give it one.
#pragma once

#include <ledge/reach_map.hpp>
#include <ledge/replay.hpp>

#include <span>

namespace ledge {

enum class ObstacleKind : std::uint8_t { gap, ledge, wall, hazard, gate, door, unknown };
inline constexpr std::array<std::string_view, 7> obstacle_kind_names{"gap",  "ledge", "wall",   "hazard",
                                                                     "gate", "door",  "unknown"};

/// The first thing that stops the player on the way that is nearest to working.
struct Obstacle {
    ObstacleKind kind = ObstacleKind::unknown;
    Area cells;     ///< Of the level's grid: the gap, the face of the ledge, or what is in the way.
    int excess = 0; ///< Tiles by which a gap is too wide or a ledge too high, or a wall's thickness.

    bool operator==(const Obstacle&) const = default;
};

/// "the gap at 170, 12 is 2 tiles too wide"
[[nodiscard]] std::string describe(const Obstacle& obstacle);

enum class CellKind : std::uint8_t { solid, one_way, empty };
inline constexpr std::array<std::string_view, 3> cell_kind_names{"solid", "one-way", "empty"};

/// Whatever tiles act in a cell of the level's grid give way to a plain one, or to none.
struct CellChange {
    GridPlace cell;
    CellKind to = CellKind::solid;

    bool operator==(const CellChange&) const = default;
};

struct Fix {
    std::vector<CellChange> cells;
    /// It reaches the goal, or a target, in the changed level. With a `start` in the options, its holds are to be
    /// played from that state.
    Replay proof;

    bool operator==(const Fix&) const = default;
};

struct AdviceOptions {
    /// Where the player is and what they hold. Without it, the level's start.
    std::optional<State> start;
    /// Pixels of which the player is to touch any, such as a room's ways out. Without them, the level's goals.
    std::vector<Area> targets;
    /// With the game's levels, the way may lead through those joined to this one. The targets, the obstacle and the
    /// cells of a fix may then lie in them, beyond this level's sides.
    LevelSource levels;
    /// With 0 the obstacle is only named, which is quicker.
    int max_fixes = 3;
    /// Asked on the calling thread, after every few hundred ticks of play or as much other work. True ends the work.
    std::function<bool()> cancelled;
};

struct Advice {
    /// If so, nothing else here is set.
    bool cancelled = false;
    /// Nothing if there is no goal, or a route was found in the level as it is.
    std::optional<Obstacle> obstacle;
    /// The smallest first. None holds another.
    std::vector<Fix> fixes;

    bool operator==(const Advice&) const = default;
};

/// For a level that `solve` found no route in. The same World and options give the same Advice on every machine.
[[nodiscard]] Advice advise(const World& world, const AdviceOptions& options = {});

/// The level with those changes.
[[nodiscard]] World with_cells(const World& world, std::span<const CellChange> changes);

} // namespace ledge
