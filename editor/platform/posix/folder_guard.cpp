#include "platform/folder_guard.hpp"

#include "platform/posix/calls.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ledge::editor {
namespace {

int open_lock_file(const std::filesystem::path& file) {
    constexpr mode_t for_everyone = 0666;
    constexpr int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    int descriptor = -1;
    do {
        // Over a network, an exclusive lock needs the right to write, whichever user made the file.
        descriptor = ::open(file.c_str(), flags | O_RDWR | O_CREAT | O_EXCL, for_everyone);
        if (descriptor >= 0) {
            static_cast<void>(::fchmod(descriptor, for_everyone));
        }
        if (descriptor >= 0 || errno != EEXIST) {
            return descriptor;
        }
        descriptor = ::open(file.c_str(), flags | O_RDWR);
        if (descriptor < 0 && errno == EACCES) {
            descriptor = ::open(file.c_str(), flags | O_RDONLY);
        }
    } while (descriptor < 0 && errno == ENOENT);
    return descriptor;
}

/// False once the last holder has removed the file that is open here.
bool is_still_named(int descriptor, const std::filesystem::path& file) {
    struct stat held{};
    struct stat named{};
    return ::fstat(descriptor, &held) == 0 && ::lstat(file.c_str(), &named) == 0 && held.st_ino == named.st_ino &&
           held.st_dev == named.st_dev;
}

} // namespace

FolderGuard::FolderGuard(const std::filesystem::path& folder)
    : file_(folder / file_name), handle_(open_lock_file(file_)) {
    check_call(handle_ != not_open || errno == EACCES || errno == EROFS || errno == EPERM);
}

FolderGuard::~FolderGuard() {
    if (handle_ == not_open) {
        return;
    }
    const auto descriptor = static_cast<int>(handle_);
    if ((::flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) && is_still_named(descriptor, file_)) {
        ::unlink(file_.c_str());
    }
    ::close(descriptor);
}

bool FolderGuard::try_to_take(Access access) {
    while (handle_ != not_open) {
        const auto descriptor = static_cast<int>(handle_);
        if (::flock(descriptor, (access == Access::shared ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0) {
            return errno != EWOULDBLOCK;
        }
        if (is_still_named(descriptor, file_)) {
            break;
        }
        ::close(descriptor);
        handle_ = open_lock_file(file_);
    }
    return true;
}

} // namespace ledge::editor
