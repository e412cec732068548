// What ties the open project to files: its folder, its export and the originals of its images.
#pragma once

#include "session/export_target.hpp"
#include "storage/project_watcher.hpp"

namespace ledge::editor {

struct DiskState {
    std::optional<std::filesystem::path> folder; ///< None until the project is first saved.
    Shared<FileStamps> stamps;                   ///< Of the files that the saved snapshot was read from or written to.
    std::optional<ExportTarget> last_export;
    /// The files that images were copied from, by key. A change to one is followed until the project is closed.
    std::map<std::string, std::filesystem::path> image_sources;
};

} // namespace ledge::editor
