// Loads and saves a project's folder, in the format that docs/project-format.md describes. Failures throw Error.
#pragma once

#include "base/progress.hpp"
#include "model/project.hpp"

#include <filesystem>
#include <functional>

namespace ledge::editor {

inline constexpr std::string_view project_file_name = "ledge.json";
/// Of a file in a project's folder that a double click opens it by. Windows can tell files apart only by this.
inline constexpr std::string_view opener_extension = ".ledge";

/// The absolute folder that `path` stands for: itself, or the one around it if it names a ledge.json or an opener.
std::filesystem::path project_folder(const std::filesystem::path& path);

/// Whether `path` is a project's folder or its ledge.json, readable or not.
bool holds_project(const std::filesystem::path& path);

/// Chooses among the project's files by their paths within it.
using FileChoice = std::function<bool(const std::string&)>;

/// Writes nothing. Levels and images are decoded when first needed. Their files are read then too, but for those to
/// `read_now`, which stay as they were whatever becomes of the folder. Only a bad ledge.json throws: an unreadable
/// level, tileset or image carries its own error.
Project load_project(const std::filesystem::path& path, const FileChoice& read_now = {});

/// Why the project's level, tileset, run or image in that file is unreadable. Empty if it is fine, or there is none.
std::string read_error_of(const Project& project, const std::string& file);

/// Saves all of the changed files or none. `previous` is the snapshot last loaded from or saved to this folder. If it
/// is null, this is a first save, which refuses a folder that holds a project and overwrites nothing. An unreadable
/// file for which the project has content again, as after restoring a version, is kept as FILE.damaged.
/// Returns the files that it wrote.
std::vector<std::string> save_project(const Project& project, const std::filesystem::path& folder,
                                      const Project* previous, Progress& progress);

/// Gives a saved project an opener, unless it has one or its folder cannot take it.
void add_opener(const Project& project, const std::filesystem::path& folder);

} // namespace ledge::editor
