// Where the sides of a level let the player through.
#pragma once

#include "model/collision/compile.hpp"

#include <array>
#include <map>

namespace ledge::editor {

/// One side of a level.
struct LevelSide {
    std::size_t index = 0; ///< In `GridGeometry::neighbours`.
    Rect bounds;

    [[nodiscard]] CellPoint facing() const { return GridGeometry::neighbours[index]; }
    [[nodiscard]] bool is_upright() const { return facing().x != 0; }
    [[nodiscard]] int along(Point point) const { return is_upright() ? point.y : point.x; }
    [[nodiscard]] int along(Size size) const { return is_upright() ? size.height : size.width; }
    /// Opposite steps come in pairs.
    [[nodiscard]] std::size_t opposite() const { return index ^ 1U; }

    /// The level's pixels from `start` to `end` along it.
    [[nodiscard]] Rect strip(int start, int end, int depth) const {
        return is_upright() ? Rect{facing().x < 0 ? 0 : bounds.width - depth, start, depth, end - start}
                            : Rect{start, facing().y < 0 ? 0 : bounds.height - depth, end - start, depth};
    }
};

/// `neighbour` touches `bounds` along a side, and is in the same pixels.
LevelSide side_facing(Rect bounds, Rect neighbour);

/// Pixels along one side of a level, from `start` up to `end`.
struct Gap {
    int start = 0;
    int end = 0;
};

struct SideGaps {
    Shared<Level> level;
    Size player;
    std::array<std::vector<Gap>, GridGeometry::neighbours.size()> gaps; ///< In the order of those steps.
};

/// Remembers the levels that it has seen, so that it compiles only those that changed.
class GapFinder {
public:
    /// Before each round of `of`.
    void follow(const Project& project);

    /// Null if the level cannot be compiled. It loads no other level.
    const SideGaps* of(const Project& project, const LevelEntry& entry);

private:
    Project definitions_; ///< Without its levels.
    std::map<Id, SideGaps> sides_;
    LevelCompiler compiler_;
};

} // namespace ledge::editor
