// Levels drawn as text whose letters have logic, and the same cut into rooms.
#pragma once

#include "core/drawn_level.hpp"

#include <ledge/journey.hpp>

namespace ledge::test {

inline constexpr std::uint64_t logic_layer = 8;

/// As `drawn`, and: `k` key, `L` lock, `s` switch, `t` switch that holds for a second, `g` gate, `b` bridge,
/// `c` crumbling ground, `d`, `m` and `u` blocks that break to a dash, a bump and use, `q` block that gives a coin for
/// each bump, `e` enemy to stomp, `j` double jump, `E` exit that needs two coins. `more` adds letters.
WorldParts drawn_with_logic(const std::vector<std::string>& rows, const Movement& movement = {},
                            const std::map<char, Behaviour>& more = {});

/// Joined rooms, numbered from 1 row by row, that are cut from one level of tiles.
class Rooms {
public:
    /// `columns` and `rows` are the cells at which rooms begin, from 0.
    Rooms(const WorldParts& whole, std::vector<int> columns, std::vector<int> rows);

    std::vector<WorldParts> parts;

    /// Builds the levels from `parts` as they are now.
    [[nodiscard]] LevelSource source() const;
    /// From the room that holds the player's start.
    [[nodiscard]] Journey start() const;
};

/// Of the top left of the player's box.
Vector world_position(const Journey& journey);

/// Holds buttons, named as in a replay, for some seconds.
void play_for(Journey& journey, const LevelSource& levels, double seconds, std::string_view buttons = "");

} // namespace ledge::test
