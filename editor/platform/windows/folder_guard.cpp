#include "platform/folder_guard.hpp"

#include "platform/disk.hpp"
#include "platform/windows/calls.hpp"

#include <bit>
#include <thread>

namespace ledge::editor {

FolderGuard::FolderGuard(const std::filesystem::path& folder) : file_(folder / file_name) {
    // While its last holder removes the file, it cannot be opened.
    constexpr int most_attempts = 200;
    constexpr std::chrono::milliseconds pause(5);
    for (int attempt = 1;; ++attempt) {
        // Nobody may delete it while it is open, so only the last to let go succeeds in that.
        HANDLE handle =
            ::CreateFileW(exact_name(file_).c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                          OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
        const std::error_code failure = last_failure();
        handle_ = std::bit_cast<std::intptr_t>(handle);
        const bool is_denied = failure.value() == ERROR_ACCESS_DENIED || failure.value() == ERROR_WRITE_PROTECT;
        if (handle_ != not_open || (is_denied && !may_write(folder))) {
            return;
        }
        if (attempt == most_attempts || (!is_denied && failure.value() != ERROR_SHARING_VIOLATION)) {
            throw std::system_error(failure);
        }
        std::this_thread::sleep_for(pause);
    }
}

FolderGuard::~FolderGuard() {
    if (handle_ != not_open) {
        // Closing alone lets a lock go only when Windows gets round to it.
        ::UnlockFile(std::bit_cast<HANDLE>(handle_), 0, 0, 1, 0);
        ::CloseHandle(std::bit_cast<HANDLE>(handle_));
        try_to_remove(file_);
    }
}

// NOLINTNEXTLINE(readability-make-member-function-const): on other systems it opens the file again.
bool FolderGuard::try_to_take(Access access) {
    auto* const handle = std::bit_cast<HANDLE>(handle_);
    const DWORD flags = LOCKFILE_FAIL_IMMEDIATELY | (access == Access::exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0);
    OVERLAPPED first_byte{};
    ::UnlockFile(handle, 0, 0, 1, 0);
    return ::LockFileEx(handle, flags, 0, 1, 0, &first_byte) != 0 || ::GetLastError() != ERROR_LOCK_VIOLATION;
}

} // namespace ledge::editor
