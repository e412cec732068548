// Ledge's part in a git merge, as docs/teams.md describes it. Failures throw Error.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ledge::editor {

struct DriverFiles {
    std::filesystem::path base; ///< It is empty if both sides added the file.
    std::filesystem::path ours;
    std::filesystem::path theirs;
    /// Where the result is bound for. The project around it gives a level its terrains and large tiles.
    std::optional<std::filesystem::path> destination;
};

/// Replaces `ours` with the merge, unless it throws. Returns the number of conflicts.
std::size_t merge_files(const DriverFiles& files);

struct FinishedMerge {
    std::vector<std::string> restored;   ///< A sentence for each conflict that was added.
    std::vector<std::string> unresolved; ///< The staged files that hold conflicts.
};

/// Looks across the files of each project in the working tree, once git has merged these two commits into it, for what
/// one deleted and the other needs.
FinishedMerge finish_merge(const std::filesystem::path& folder, const std::string& ours, const std::string& theirs);

/// Makes git merge the project's files with `program`. It is safe to repeat. Returns what to tell the user.
std::string install_merge_driver(const std::filesystem::path& project, const std::filesystem::path& program);

} // namespace ledge::editor
