// Notices when a project's files change on disk, and reads just those again. Images have a watcher of their own.
#pragma once

#include "model/project.hpp"
#include "platform/file_stamp.hpp"
#include "platform/file_watcher.hpp"

#include <set>

namespace ledge::editor {

/// By the path within the project.
using FileStamps = std::map<std::string, FileStamp>;

/// ledge.json, and the files of the tilesets, the levels and the runs.
std::set<std::string> document_files(const Project& project);

/// Those, and the images.
std::set<std::string> project_file_list(const Project& project);

/// Those of that list that cannot be read. It loads them all.
std::set<std::string> unreadable_files(const Project& project);

/// A project as it was last read from its folder or written there.
struct OpenedProject {
    Project project;
    FileStamps stamps;
};

/// Both throw Error as load_project does. The result needs the folder no longer. What has not changed since
/// `known` keeps its storage, loaded or not.
OpenedProject open_project(const std::filesystem::path& folder);
OpenedProject reopen_project(const std::filesystem::path& folder, const OpenedProject& known);

/// The same files as they are now, and any new runs.
FileStamps current_stamps(const std::filesystem::path& folder, const FileStamps& known);

/// Only the files that the save wrote get new stamps, so what another writer did meanwhile is still noticed.
FileStamps stamps_after_save(const std::filesystem::path& folder, const Project& saved, const FileStamps& known,
                             const std::vector<std::string>& written);

class ProjectWatcher {
public:
    /// `wake` is called from another thread when changed() becomes true.
    explicit ProjectWatcher(std::function<void()> wake) : watcher_(std::chrono::milliseconds(500), std::move(wake)) {}

    /// An empty path stops it.
    void watch(const std::filesystem::path& folder, const Shared<FileStamps>& known);

    /// True once the files differ from those known and have stood still between two looks, as after a `git pull`.
    [[nodiscard]] bool changed();

private:
    std::filesystem::path folder_;
    Shared<FileStamps> known_;
    bool changed_ = false;
    FileWatcher watcher_;
};

} // namespace ledge::editor
