// Says what differs between two versions of a project, in a designer's words.
#pragma once

#include "team/diff/resizing.hpp"

namespace ledge::editor::diff {

/// One line of the report, with those that are indented below it.
struct Change {
    std::string text;
    std::vector<Change> parts;
};

using Changes = std::vector<Change>;

/// A level whose content differs. One that was added has no `before`, and one that was removed no `after`.
struct ChangedLevel {
    std::string name;
    std::optional<Level> before;
    std::optional<Level> after;
    Resizing resizing; ///< Only if it has both.
};

struct Differences {
    Changes changes;
    std::vector<ChangedLevel> levels;
    std::vector<std::string> failures; ///< Why each part that could not be compared is unreadable.
};

Differences compare_projects(const Project& before, const Project& after);

/// A line for each change. Users' names are in quotes, with control characters escaped.
std::string report_of(const Changes& changes);

} // namespace ledge::editor::diff
