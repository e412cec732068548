// Reads LDtk projects, formats 0.9 to 1.5.
#pragma once

#include "exchange/import.hpp"

namespace ledge::editor {

/// Judges by the content, as LDtk can also save as ".json".
bool is_ldtk_file(std::string_view bytes, const std::filesystem::path& file);

/// Adds every level of every world, with its tilesets and entity types. If it throws, the project is half changed.
ImportReport import_ldtk(std::string_view bytes, const std::filesystem::path& file, Project& project,
                         Progress& progress);

} // namespace ledge::editor
