// The user's own command for starting their game on a level.
#pragma once

#include "base/geometry.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace ledge::editor {

struct GameStart {
    std::filesystem::path folder; ///< Of the export.
    std::filesystem::path name;   ///< Of the level's file, from that folder.
    Point feet;                   ///< The middle of the player's lower edge, in pixels of the level.
};

/// Splits the command at spaces outside quotes, and only then fills in {file}, {folder}, {name}, {x} and {y}, so no
/// name can add an argument. Without any of the first three, the file is the last argument. Throws Error.
std::vector<std::string> game_arguments(std::string_view command, const GameStart& start);

/// Whether the command tells the game where the player starts.
bool takes_start_place(std::string_view command);

} // namespace ledge::editor
