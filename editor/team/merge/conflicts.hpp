// The conflicts that merges left in a project: what they are in words, and choosing a side.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

enum class MergeSide : std::uint8_t { ours, theirs };

/// The level, the tileset or the run whose file holds a conflict. With none of them, it is in ledge.json.
struct ConflictHandle {
    Id level;
    Id tileset;
    Id run;
    Id conflict; ///< None for a run, which has one at most.

    bool operator==(const ConflictHandle&) const = default;
};

struct ConflictNote {
    ConflictHandle handle;
    std::string subject; ///< Such as: The sides disagree on the opacity of the layer "Ground".
    std::string ours;    ///< Such as "0.5" or "deleted".
    std::string theirs;

    // Where to look at it.
    Id level;
    Id layer;
    Id entity;
    std::optional<Rect> area; ///< Pixels of the level.
    Id tileset;
    Id tile;

    bool operator==(const ConflictNote&) const = default;
};

/// Those of ledge.json, the tilesets and the runs. It loads no level.
std::vector<ConflictNote> conflicts_outside_levels(const Project& project);

/// None if the level is unreadable.
std::vector<ConflictNote> conflicts_in_level(const Project& project, Id level);

/// Choosing the side that the project shows keeps what has been edited there since. A deletion takes the thing's uses
/// with it. Does nothing if the conflict is gone, and throws Error if the side no longer fits.
void resolve_conflict(Project& project, const ConflictHandle& handle, MergeSide side);

} // namespace ledge::editor
