// Which levels are joined: in a project that says so, those on one floor that touch along a side.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

struct Neighbour {
    Id level;
    Rect area; ///< All of it, in the pixels of the level that it is next to.

    bool operator==(const Neighbour&) const = default;
};

/// Whether they touch along some length of a side. Corners and overlaps do not count.
bool share_a_side(const Rect& one, const Rect& other);

/// Only a level's file knows its size, so this loads those that could reach it. Unreadable ones are left out.
std::vector<Neighbour> neighbours_of(const Project& project, Id level);

} // namespace ledge::editor
