// The two halves of a safe write: put the new bytes beside a file, and later rename them over it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::editor {

/// The file that a write to `file` changes: the absolute end of any symbolic links, whether or not it exists.
std::filesystem::path write_target(const std::filesystem::path& file);

/// Where the new bytes for `target` wait. The tag keeps different writers apart.
std::filesystem::path staged_path(const std::filesystem::path& target, std::string_view tag);

/// Writes and syncs the staged file, with the target's permissions. If it throws Error, it leaves no file behind.
void stage_file(const std::filesystem::path& target, std::string_view tag, std::string_view bytes);

/// Renames the staged file over the target, without syncing the folder. Throws Error.
void publish_staged_file(const std::filesystem::path& target, std::string_view tag);

void discard_staged_file(const std::filesystem::path& target, std::string_view tag);

/// sync_folder, with an Error that names the folder.
void sync_written_folder(const std::filesystem::path& folder);

/// Files of one folder that are put in place only when all of them are ready. Any that are not published are discarded.
class StagedFiles {
public:
    explicit StagedFiles(std::filesystem::path folder);
    StagedFiles(const StagedFiles&) = delete;
    StagedFiles& operator=(const StagedFiles&) = delete;
    ~StagedFiles();

    void add(const std::string& name, std::string_view bytes);

    /// Last first, so that a game that watches a level finds the images that were added after it.
    void publish();

private:
    std::filesystem::path folder_;
    std::string tag_;
    std::vector<std::filesystem::path> targets_;
};

} // namespace ledge::editor
