// What is wrong with where the levels of a joined project lie: overlaps, and openings that face a wall.
#pragma once

#include "model/collision/compile.hpp"

namespace ledge::editor {

struct Problem;

/// Remembers the sides of the levels that it has seen, so that it compiles only those that changed.
class JoinChecker {
public:
    /// Before each round of `check`.
    void follow(const Project& project);

    /// Loads the levels that could touch this one.
    void check(const Project& project, const LevelEntry& entry, std::vector<Problem>& problems);

private:
    /// Pixels along one side of a level, from `start` up to `end`.
    struct Gap {
        int start = 0;
        int end = 0;
    };

    struct Sides {
        Shared<Level> level;
        Size player;
        std::array<std::vector<Gap>, GridGeometry::neighbours.size()> gaps; ///< In the order of those steps.
    };

    /// Null if the level cannot be compiled.
    const Sides* sides_of(const Project& project, const LevelEntry& entry);
    void check_join(const Project& project, const LevelEntry& entry, const LevelEntry& other,
                    std::vector<Problem>& problems);

    Project definitions_; ///< Without its levels.
    std::map<Id, Sides> sides_;
    LevelCompiler compiler_;
};

} // namespace ledge::editor
