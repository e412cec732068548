// Reads the two things that are to be compared: two projects, or two files of one kind.
#pragma once

#include "model/project.hpp"

#include <filesystem>

namespace ledge::editor::diff {

struct Versions {
    Project before;
    Project after;
};

/// Two files are each set into the project that is found around either of them, or else around one of `nearby`, which
/// gives names and art to their ids. /dev/null stands for a file that does not exist. Throws Error.
Versions read_versions(const std::filesystem::path& before, const std::filesystem::path& after,
                       const std::vector<std::filesystem::path>& nearby);

} // namespace ledge::editor::diff
