// Goes through folders, in the same order on every system.
#pragma once

#include "platform/disk.hpp"

namespace ledge::editor {

/// By name. None if the folder cannot be read.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

enum class Walk : std::uint8_t { on, not_into_it, stop };

/// Visits all that is below a folder, but nothing behind a link. False if it was stopped.
bool walk_folder(const std::filesystem::path& folder, const std::function<Walk(const std::filesystem::path&)>& visit);

/// Removes what it can of a folder and all below it. It never throws.
void remove_tree(const std::filesystem::path& path);

/// Makes a folder and those above it. Returns the ones that it made, the deepest first. Throws std::system_error.
std::vector<std::filesystem::path> make_missing_folders(const std::filesystem::path& folder);

} // namespace ledge::editor
