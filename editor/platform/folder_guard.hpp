// Keeps apart the programs and threads that write in one folder.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string_view>

namespace ledge::editor {

/// It locks a hidden file there, since a network share passes on no lock of a folder. The lock ends with its process,
/// and the last to let go removes the file.
class FolderGuard {
public:
    enum class Access : std::uint8_t { shared, exclusive };

    static constexpr std::string_view file_name = ".ledge-lock.tmp";

    /// Throws std::system_error.
    explicit FolderGuard(const std::filesystem::path& folder);
    FolderGuard(const FolderGuard&) = delete;
    FolderGuard& operator=(const FolderGuard&) = delete;
    ~FolderGuard();

    /// Replaces any access that it had. False if others still hold the folder when the patience runs out. Where the
    /// file system has no locks, or the folder is read-only, it is true at once.
    [[nodiscard]] bool take(Access access, std::chrono::milliseconds patience);

private:
    static constexpr std::intptr_t not_open = -1;

    /// One attempt, which each system makes in its own way.
    bool try_to_take(Access access);

    std::filesystem::path file_;
    std::intptr_t handle_ = not_open;
};

} // namespace ledge::editor
