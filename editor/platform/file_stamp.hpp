// What tells that a file has changed without reading it.
#pragma once

#include "platform/disk.hpp"

namespace ledge::editor {

struct FileStamp {
    FileTime time;
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

/// A default stamp for a file that is missing.
inline FileStamp stamp_of_file(const std::filesystem::path& file) {
    const FileFacts facts = facts_of(file);
    return facts.kind == FileKind::file ? FileStamp{facts.time, facts.size} : FileStamp{};
}

} // namespace ledge::editor
