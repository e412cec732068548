// The JSON export that games load: one self-contained file for each level, with its images beside it.
#pragma once

#include "model/project.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace ledge::editor {

/// Writes DIRECTORY/LEVEL.json for one level, or for all of them, and the images that they show.
/// Returns the level files, and fails, as `export_levels` does.
std::vector<std::filesystem::path> export_json(const Project& project, const std::filesystem::path& directory,
                                               std::optional<Id> level = std::nullopt);

} // namespace ledge::editor
