// Turns atlases and Aseprite files into tilesets with named regions.
#pragma once

#include "exchange/import.hpp"

namespace ledge::editor {

bool is_atlas_file(std::string_view bytes, const std::filesystem::path& file);

/// Adds a tileset, or updates by name the one that the same atlas gave before. If it throws, the project is half
/// changed.
ImportReport import_atlas(std::string_view bytes, const std::filesystem::path& file, Project& project,
                          Progress& progress);

} // namespace ledge::editor
