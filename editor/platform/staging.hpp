// The two halves of a safe write: put the new bytes beside a file, and later rename them over it.
#pragma once

#include "platform/folder_guard.hpp"

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::editor {

/// The file that a write to `file` changes. Throws Error for a loop of links.
std::filesystem::path write_target(const std::filesystem::path& file);

/// Where the new bytes for `target` wait. The tag keeps different writers apart.
std::filesystem::path staged_path(const std::filesystem::path& target, std::string_view tag);

/// Writes and syncs the staged file, with the target's permissions. If it throws Error, it leaves no file behind.
/// The message names the target, or `shown_as` for a file that the user does not know.
void stage_file(const std::filesystem::path& target, std::string_view tag, std::string_view bytes,
                const std::filesystem::path& shown_as = {});

/// Renames the staged file over the target, without syncing the folder. Throws Error.
void publish_staged_file(const std::filesystem::path& target, std::string_view tag);

void discard_staged_file(const std::filesystem::path& target, std::string_view tag);

/// sync_folder, with an Error that names the folder.
void sync_written_folder(const std::filesystem::path& folder);

/// make_missing_folders, with each on the disk when it returns. Throws Error.
std::vector<std::filesystem::path> make_folders(const std::filesystem::path& folder);

/// A guard on a folder that exists, with no access taken yet. Throws Error.
std::unique_ptr<FolderGuard> guard_folder(const std::filesystem::path& folder);

/// The staged files in a folder whose names hold `part`.
std::vector<std::filesystem::path> staged_files_in(const std::filesystem::path& folder, std::string_view part);

/// Files that are put in place only when all of them are ready. Any that are not published are discarded, and so are
/// those that a stopped program left in the same folders.
class StagedFiles {
public:
    StagedFiles();
    StagedFiles(const StagedFiles&) = delete;
    StagedFiles& operator=(const StagedFiles&) = delete;
    ~StagedFiles();

    void add(const std::filesystem::path& file, std::string_view bytes);

    /// Last first, so that a game that watches a level finds the images that were added after it.
    void publish();

private:
    void enter(const std::filesystem::path& folder);

    std::string tag_;
    std::vector<std::filesystem::path> targets_;
    std::map<std::filesystem::path, std::unique_ptr<FolderGuard>> folders_;
};

} // namespace ledge::editor
