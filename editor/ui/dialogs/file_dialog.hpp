// The file browser: a typed path, a list, and a preview of images.
#pragma once

#include "ui/dialogs/dialog.hpp"

#include <filesystem>

namespace ledge::editor {

enum class FileWanted : std::uint8_t {
    project_or_file,
    file,
    file_or_folder,
    image,
    existing_folder,
    new_file, ///< One to write. It may exist.
    folder,   ///< One to write into. It need not exist yet.
};

struct FileRequest {
    std::string title;
    std::string verb; ///< On the main button.
    FileWanted wanted = FileWanted::file;
    /// The folder to show first or, if something is to be written, the path to suggest.
    std::filesystem::path start;
    std::function<void(const std::filesystem::path&)> on_chosen;
};

std::unique_ptr<Dialog> file_dialog(FileRequest request);

} // namespace ledge::editor
