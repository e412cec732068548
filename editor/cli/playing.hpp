// The parts of `ledge play` that need no project: finding an exported level, and printing a run.
#pragma once

#include <ledge/replay.hpp>

#include <filesystem>

namespace ledge::editor {

/// Whether it is a folder that levels were exported to, or a JSON file that is no project.
bool is_export(const std::filesystem::path& path);

/// From the level of that name in the folder, or else from the level's own file. Throws if there is none.
ExportedGame game_in_export(const std::filesystem::path& path, const std::optional<std::string>& level_name);

/// Prints the last state, or with `trace` every tick's. The settings replace those of the levels and of the replay.
Outcome play_and_print(const ExportedGame& game, Replay replay, const MovementOverrides& settings, bool trace);

} // namespace ledge::editor
