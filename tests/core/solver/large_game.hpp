// A metroidvania of any number of joined rooms, with five keys and three abilities that must all be fetched.
#pragma once

#include "core/drawn_level.hpp"

namespace ledge::test {

inline constexpr Extent large_game_room{40, 23};

/// The rooms lie in rows of ten, and the way winds from row to row. Each pickup lies on a high ledge, up to two rooms
/// before its obstacle.
class LargeGame {
public:
    explicit LargeGame(int rooms);

    /// By room, along the way. The first has the start.
    std::vector<std::vector<std::string>> drawings;

    [[nodiscard]] WorldParts room(int index) const;
    [[nodiscard]] std::vector<WorldParts> rooms() const;
};

} // namespace ledge::test
