// File names made from users' names, safe on Linux, macOS and Windows alike.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace ledge::editor {

/// The name as typed where that is safe. Otherwise it is shortened, or has underscores for what is not allowed, so
/// that it is never a path, a hidden file, a device such as CON, or empty.
std::string safe_file_name(std::string_view name);

/// Lower-case letters, digits and hyphens: "Dark Caves 2" gives "dark-caves-2". It may be empty.
std::string slug_of(std::string_view name);

/// Hands out names for the files of one folder.
class FileNames {
public:
    /// Marks a name as taken, as it stands.
    void reserve(std::string_view file_name);

    /// The safe name with the extension (".json"), numbered if it differs from a taken one in letter case at most.
    std::string claim(std::string_view name, std::string_view extension);

private:
    std::set<std::string> taken_;
};

} // namespace ledge::editor
