#include "platform/system.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <pwd.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>
#include <thread>
#include <tuple>
#include <utility>

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

void check_call(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags, mode_t mode) : number_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {
        check_call(number_ >= 0);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0) {
            ::close(number_);
        }
    }

    [[nodiscard]] int number() const { return number_; }

    void write(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t written = ::write(number_, bytes.data(), bytes.size());
            check_call(written >= 0 || errno == EINTR);
            bytes.remove_prefix(written > 0 ? static_cast<std::size_t>(written) : 0);
        }
    }

    /// A network file system may report a failed write as late as this.
    void sync_and_close() {
        // EINVAL means that this file system has no such thing as a sync.
        check_call(::fsync(number_) == 0 || errno == EINVAL);
        check_call(::close(std::exchange(number_, -1)) == 0);
    }

private:
    int number_;
};

/// The XDG Base Directory Specification says to ignore a relative path.
fs::path folder_from_variable(const char* variable, const fs::path& otherwise) {
    const char* const value = std::getenv(variable);
    return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : otherwise;
}

/// A file with no name, which goes when it is closed.
class ScratchFile {
public:
    ScratchFile() : file_(std::tmpfile(), std::fclose) { check_call(file_ != nullptr); }

    [[nodiscard]] int number() const { return ::fileno(file_.get()); }

    [[nodiscard]] std::string text() const {
        const off_t size = ::lseek(number(), 0, SEEK_END);
        check_call(size >= 0 && std::fseek(file_.get(), 0, SEEK_SET) == 0);
        std::string bytes(size, '\0');
        check_call(std::fread(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size());
        return bytes;
    }

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

pid_t spawn_program(std::vector<std::string> arguments, const posix_spawn_file_actions_t* actions) {
    std::vector<char*> pointers(arguments.size() + 1);
    std::transform(arguments.begin(), arguments.end(), pointers.begin(), [](std::string& one) { return one.data(); });
    pid_t child = 0;
    if (const int failure = posix_spawnp(&child, pointers.front(), actions, nullptr, pointers.data(), environ)) {
        throw std::system_error(failure, std::generic_category(), arguments.front());
    }
    return child;
}

} // namespace

void create_synced_file(const fs::path& file, std::string_view bytes, fs::perms permissions) {
    constexpr mode_t usual_mode = 0666;
    const bool given = permissions != fs::perms::unknown;
    const mode_t mode = given ? static_cast<mode_t>(permissions & fs::perms::all) : usual_mode;
    Descriptor descriptor(file, O_WRONLY | O_CREAT | O_EXCL, mode);
    if (given) {
        // This undoes the umask. It is refused only where the file system keeps no permissions.
        static_cast<void>(::fchmod(descriptor.number(), mode));
    }
    descriptor.write(bytes);
    descriptor.sync_and_close();
}

void append_synced(const fs::path& file, std::string_view bytes) {
    Descriptor descriptor(file, O_WRONLY | O_APPEND, 0);
    descriptor.write(bytes);
    descriptor.sync_and_close();
}

void sync_folder(const fs::path& folder) {
    Descriptor(folder, O_RDONLY | O_DIRECTORY, 0).sync_and_close();
}

bool may_write(const fs::path& file) {
    return ::access(file.c_str(), W_OK) == 0;
}

void copy_owner(const fs::path& from, const fs::path& to) {
    constexpr auto same_user = static_cast<uid_t>(-1);
    struct stat original{};
    if (::stat(from.c_str(), &original) == 0 && ::lchown(to.c_str(), original.st_uid, original.st_gid) != 0) {
        std::ignore = ::lchown(to.c_str(), same_user, original.st_gid);
    }
}

FolderGuard::FolderGuard(const fs::path& folder) : file_(folder / ".ledge-lock.tmp") {
    open();
    check_call(descriptor_ >= 0 || errno == EACCES || errno == EROFS || errno == EPERM);
}

FolderGuard::~FolderGuard() {
    if (descriptor_ < 0) {
        return;
    }
    if ((::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) && is_current()) {
        ::unlink(file_.c_str());
    }
    ::close(descriptor_);
}

void FolderGuard::open() {
    constexpr mode_t for_everyone = 0666;
    constexpr int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    do {
        // Over a network, an exclusive lock needs the right to write, whichever user made the file.
        descriptor_ = ::open(file_.c_str(), flags | O_RDWR | O_CREAT | O_EXCL, for_everyone);
        if (descriptor_ >= 0) {
            static_cast<void>(::fchmod(descriptor_, for_everyone));
            return;
        }
        if (errno != EEXIST) {
            return;
        }
        descriptor_ = ::open(file_.c_str(), flags | O_RDWR);
        if (descriptor_ < 0 && errno == EACCES) {
            descriptor_ = ::open(file_.c_str(), flags | O_RDONLY);
        }
    } while (descriptor_ < 0 && errno == ENOENT);
}

bool FolderGuard::is_current() const {
    struct stat held{};
    struct stat named{};
    return ::fstat(descriptor_, &held) == 0 && ::lstat(file_.c_str(), &named) == 0 && held.st_ino == named.st_ino &&
           held.st_dev == named.st_dev;
}

bool FolderGuard::take(Access access, std::chrono::milliseconds patience) {
    constexpr std::chrono::milliseconds pause(5);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (descriptor_ >= 0) {
        if (::flock(descriptor_, (access == Access::shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0) {
            if (is_current()) {
                break;
            }
            ::close(descriptor_);
            open();
        } else if (errno != EWOULDBLOCK) {
            break;
        } else if (std::chrono::steady_clock::now() >= deadline) {
            return false;
        } else {
            std::this_thread::sleep_for(pause);
        }
    }
    return true;
}

void survive_file_size_limit() {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

void keep_freed_memory() {
#ifdef __GLIBC__
    ::mallopt(M_MMAP_MAX, 0);
    ::mallopt(M_TRIM_THRESHOLD, -1);
#endif
}

bool is_error_output_a_terminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

double thread_seconds() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / std::nano::den;
}

fs::path config_folder() {
    return folder_from_variable("XDG_CONFIG_HOME", home_folder() / ".config") / "ledge";
}

fs::path state_folder() {
    return folder_from_variable("XDG_STATE_HOME", home_folder() / ".local" / "state") / "ledge";
}

fs::path home_folder() {
    const fs::path home = folder_from_variable("HOME", {});
    const passwd* const user = home.empty() ? ::getpwuid(::getuid()) : nullptr;
    return user != nullptr ? fs::path(user->pw_dir) : home;
}

fs::path documents_folder() {
    const fs::path documents = folder_from_variable("XDG_DOCUMENTS_DIR", home_folder() / "Documents");
    std::error_code ignored;
    return fs::is_directory(documents, ignored) ? documents : home_folder();
}

fs::path program_path() {
    return fs::read_symlink("/proc/self/exe");
}

void start_program(const std::vector<std::string>& arguments) {
    const pid_t child = spawn_program(arguments, nullptr);
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
}

ProgramResult run_program(const std::vector<std::string>& arguments) {
    // Files, unlike pipes, never fill up while the other one is being read.
    const std::array<ScratchFile, 3> streams;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    const std::unique_ptr<posix_spawn_file_actions_t, int (*)(posix_spawn_file_actions_t*)> owner(
        &actions, posix_spawn_file_actions_destroy);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_adddup2(&actions, streams[stream].number(), stream);
    }
    const pid_t child = spawn_program(arguments, &actions);
    int status = 0;
    while (::waitpid(child, &status, 0) < 0) {
        check_call(errno == EINTR);
    }
    return {status == 0, streams[STDOUT_FILENO].text(), streams[STDERR_FILENO].text()};
}

} // namespace ledge::editor
