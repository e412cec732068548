// What is wrong with where the levels of a joined project lie: overlaps, and openings that face a wall.
#pragma once

#include "play/side_gaps.hpp"

namespace ledge::editor {

struct Problem;

class JoinChecker {
public:
    /// Before each round of `check`.
    void follow(const Project& project) { gaps_.follow(project); }

    /// Loads the levels that could touch this one.
    void check(const Project& project, const LevelEntry& entry, std::vector<Problem>& problems);

private:
    void check_join(const Project& project, const LevelEntry& entry, const LevelEntry& other,
                    std::vector<Problem>& problems);

    GapFinder gaps_;
};

} // namespace ledge::editor
