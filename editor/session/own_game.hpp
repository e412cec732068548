// Exports a project for the designer's own game, and starts that on one level.
#pragma once

#include "exchange/export/export.hpp"

namespace ledge::editor {

/// Kept per user and never in a project, so that a project from someone else cannot run a program.
struct OwnGame {
    std::string command; ///< For game_arguments.
    std::string format{default_export_format};
    std::string folder; ///< For the export. Empty for one in Ledge's state folder.

    bool operator==(const OwnGame&) const = default;
};

/// `feet` is where the player is to stand, if not at the level's start. A command that takes no place gets an export
/// whose start is there. Throws Error.
void start_own_game(const OwnGame& game, Project project, Id level, std::optional<Point> feet);

} // namespace ledge::editor
