// The one way in for files of other formats, shared by the window and the command line.
#pragma once

#include "jobs/progress.hpp"
#include "model/project.hpp"

#include <filesystem>

namespace ledge::editor {

struct ImportOptions {
    std::optional<std::filesystem::path> legend; ///< For text levels.
};

struct ImportReport {
    std::vector<Id> levels;         ///< Those that were added.
    std::vector<std::string> notes; ///< For the user: what was added, guessed or left out.
};

/// Adds what the file holds to the project. If it throws Error or Cancelled, the project is as it was.
ImportReport import_file(const std::filesystem::path& file, Project& project, const ImportOptions& options,
                         Progress& progress);

} // namespace ledge::editor
