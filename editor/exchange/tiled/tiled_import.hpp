// Imports Tiled's maps, tilesets and worlds, in XML or JSON.
#pragma once

#include "exchange/import.hpp"

namespace ledge::editor {

/// Judges a file without one of Tiled's own extensions.
bool is_tiled_file(std::string_view bytes, const std::filesystem::path& file);

/// Throws Error or Cancelled, and may leave the project half changed then.
ImportReport import_tiled(std::string_view bytes, const std::filesystem::path& file, Project& project,
                          Progress& progress);

} // namespace ledge::editor
