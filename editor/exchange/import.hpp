// The one way in for files of other formats, shared by the window and the command line.
#pragma once

#include "base/progress.hpp"
#include "model/project.hpp"

#include <filesystem>

namespace ledge::editor {

struct ImportOptions {
    std::optional<std::filesystem::path> legend; ///< For text levels.
};

/// Something in the source whose meaning was guessed, such as a symbol, a colour, an IntGrid value or a property, with
/// the tile types that it became. The window shows these for correction.
struct TileMapping {
    std::string source; ///< Such as: IntGrid value 1, "dirt".
    std::vector<Id> tiles;
};

struct ImportReport {
    std::vector<Id> levels;   ///< Those that were added.
    std::vector<Id> tilesets; ///< Those that were added or updated.
    std::vector<TileMapping> mappings;
    std::vector<std::string> notes; ///< For the user: what was added, guessed or left out.
};

/// "LDtk projects, Tiled maps, ... or text levels".
std::string importable_formats();

/// Throws an Error that names `file` if what its import added could not be saved, such as an object so far out that
/// only the sum of its offsets is past the limit.
void require_savable(const Project& project, const ImportReport& report, const std::filesystem::path& file);

/// Adds what the file holds to the project. If it throws Error or Cancelled, the project is as it was.
ImportReport import_file(const std::filesystem::path& file, Project& project, const ImportOptions& options,
                         Progress& progress);

} // namespace ledge::editor
