// What tells that a file has changed without reading it.
#pragma once

#include <filesystem>

namespace ledge::editor {

struct FileStamp {
    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

/// A default stamp for a file that is missing.
inline FileStamp stamp_of_file(const std::filesystem::path& file) {
    std::error_code missing;
    const FileStamp stamp{std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
    return missing ? FileStamp{} : stamp;
}

} // namespace ledge::editor
