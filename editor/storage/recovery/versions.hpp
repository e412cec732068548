// Copies of a project as it was saved, kept outside it. Each is a project folder of its own, and shares the files that
// did not change with the one before it through hard links. Failures throw.
#pragma once

#include "base/progress.hpp"
#include "model/project.hpp"

#include <chrono>
#include <filesystem>
#include <set>

namespace ledge::editor::recovery {

struct SavedVersion {
    std::filesystem::path folder;
    std::chrono::system_clock::time_point time; ///< When it was kept.
};

/// Those of the project in `folder`, newest first.
std::vector<SavedVersion> list_versions(const std::filesystem::path& root, const std::filesystem::path& folder);

/// Such as "Changed in this version: levels/caves.json", for a version and the one before it.
std::string changed_files(const SavedVersion& version, const SavedVersion& earlier);

/// One of the files that are unreadable in `folder` which is the same in the version, or as missing. Empty if none is.
std::string damaged_file(const SavedVersion& version, const std::filesystem::path& folder,
                         const std::set<std::string>& unreadable);

/// Copies the files of `saved` from `folder`, unless the newest version holds just those, and removes the versions that
/// are no longer wanted. Returns the folder of the newest.
std::filesystem::path keep_version(const std::filesystem::path& root, const std::filesystem::path& folder,
                                   const Project& saved, Progress& progress);

/// Of versions that are listed newest first: all but the last few, and the last of a few earlier hours and days.
std::vector<SavedVersion> unwanted_versions(const std::vector<SavedVersion>& versions);

/// Makes `copy` hold the same files, whatever becomes of the version.
void duplicate_version(const std::filesystem::path& version, const std::filesystem::path& copy);

/// The version, ready to replace `current`, and no longer tied to its folder. Images are the artist's, so only those
/// that `current` lacks are taken from it.
Project load_version(const SavedVersion& version, const Project& current, Progress& progress);

} // namespace ledge::editor::recovery
