// The user's own command for starting their game on a level.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ledge::editor {

/// Splits the command at spaces outside quotes, and only then puts the exported file in for {file} and its folder for
/// {folder}, so no name can add an argument. Without either, the file is the last argument. Throws Error.
std::vector<std::string> game_arguments(std::string_view command, const std::filesystem::path& file);

} // namespace ledge::editor
