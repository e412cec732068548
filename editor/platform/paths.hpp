// Paths as text, and made whole. On Windows these also know of network shares, which GCC's library does not.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ledge::editor {

/// A path as UTF-8 with forward slashes, and back.
std::string path_text(const std::filesystem::path& path);
std::filesystem::path path_from_text(std::string_view text);

/// From the working folder, if it is relative or empty.
std::filesystem::path whole_path(const std::filesystem::path& path);

/// The whole path at the end of any links, whether or not a file is there. A loop of links sets the failure, and is
/// left as it is.
std::filesystem::path real_path(const std::filesystem::path& path);
std::filesystem::path real_path(const std::filesystem::path& path, std::error_code& failure);

/// What the core, or any other library, can open.
std::filesystem::path path_for_libraries(const std::filesystem::path& path);

/// Whether a path leads to a computer that the folder is not on. Windows sends the user's login to any that is named.
bool is_on_another_computer(const std::filesystem::path& path, const std::filesystem::path& folder);

} // namespace ledge::editor
