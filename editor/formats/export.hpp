// The one way out to other formats, shared by the window and the command line.
#pragma once

#include "model/project.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace ledge::editor {

enum class ExportFormat : std::uint8_t { json, tiled, csv, text };
inline constexpr std::array<std::string_view, 4> export_format_names{"json", "tiled", "csv", "text"};

/// Writes a file in `directory` for one level, or for each of them, and beside them the images or the legend that they
/// need. Returns the level files. Throws Error, having replaced no file, if a level cannot be written in that format
/// or if a file of its name is there already and is not an export.
std::vector<std::filesystem::path> export_levels(const Project& project, ExportFormat format,
                                                 const std::filesystem::path& directory,
                                                 std::optional<Id> level = std::nullopt);

} // namespace ledge::editor
