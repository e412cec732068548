#include "platform/disk.hpp"

#include "platform/posix/calls.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <tuple>
#include <utility>

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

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
#ifdef __APPLE__
        // There fsync only reaches the drive's own cache.
        std::ignore = ::fcntl(number_, F_FULLFSYNC);
#endif
        // EINVAL means that this file system has no such thing as a sync.
        check_call(::fsync(number_) == 0 || errno == EINVAL);
        check_call(::close(std::exchange(number_, -1)) == 0);
    }

private:
    int number_;
};

FileKind kind_of_mode(mode_t mode) {
    return S_ISREG(mode)   ? FileKind::file
           : S_ISDIR(mode) ? FileKind::folder
           : S_ISLNK(mode) ? FileKind::link
           : S_ISCHR(mode) ? FileKind::device
                           : FileKind::other;
}

FileTime time_of_change(const struct stat& status) {
#ifdef __APPLE__
    const timespec& time = status.st_mtimespec;
#else
    const timespec& time = status.st_mtim;
#endif
    return FileTime(std::chrono::seconds(time.tv_sec) +
                    std::chrono::duration_cast<FileTime::duration>(std::chrono::nanoseconds(time.tv_nsec)));
}

} // namespace

FileFacts facts_of(const fs::path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) {
        return {.failure = {errno, std::generic_category()}};
    }
    return {kind_of_mode(status.st_mode), static_cast<std::uintmax_t>(status.st_size), time_of_change(status)};
}

FileKind own_kind_of(const fs::path& path) {
    struct stat status{};
    return ::lstat(path.c_str(), &status) == 0 ? kind_of_mode(status.st_mode) : FileKind::missing;
}

bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code missing;
    return fs::equivalent(one, other, missing);
}

bool may_write(const fs::path& file) {
    return ::access(file.c_str(), W_OK) == 0;
}

std::vector<fs::path> unsorted_entries_of(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code failure;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, failure); !failure && entry != fs::end(entry);
         entry.increment(failure)) {
        entries.push_back(folder / entry->path().filename());
    }
    return entries;
}

void read_blocks(const fs::path& file, const std::function<bool(std::string_view)>& take) {
    // Read to the end, because a pipe has no size and a file may be growing.
    std::ifstream stream(file, std::ios::binary);
    std::string block(std::size_t{1} << 16U, '\0');
    while (stream.read(block.data(), static_cast<std::streamsize>(block.size())).gcount() > 0) {
        if (!take(std::string_view(block).substr(0, stream.gcount()))) {
            return;
        }
    }
    check_call(stream.eof());
}

void create_synced_file(const fs::path& file, std::string_view bytes, const fs::path& like) {
    constexpr mode_t usual_mode = 0666;
    constexpr auto same_user = static_cast<uid_t>(-1);
    struct stat original{};
    const bool has_original = ::stat(like.c_str(), &original) == 0;
    const mode_t mode = has_original ? original.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO) : usual_mode;
    Descriptor descriptor(file, O_WRONLY | O_CREAT | O_EXCL, mode);
    if (has_original) {
        // This undoes the umask. It is refused only where the file system keeps no permissions.
        std::ignore = ::fchmod(descriptor.number(), mode);
        if (::fchown(descriptor.number(), original.st_uid, original.st_gid) != 0) {
            std::ignore = ::fchown(descriptor.number(), same_user, original.st_gid);
        }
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

void make_folder(const fs::path& folder) {
    fs::create_directory(folder);
}

void rename_file(const fs::path& from, const fs::path& to) {
    fs::rename(from, to);
}

void remove_file(const fs::path& path) {
    fs::remove(path);
}

void try_to_remove(const fs::path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

bool try_to_link(const fs::path& file, const fs::path& name) {
    return ::link(file.c_str(), name.c_str()) == 0;
}

void set_file_time(const fs::path& file, FileTime time) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
    const timespec exact{seconds.time_since_epoch().count(), std::chrono::nanoseconds(time - seconds).count()};
    check_call(::utimensat(AT_FDCWD, file.c_str(), std::array{exact, exact}.data(), 0) == 0);
}

void make_private(const fs::path& folder) {
    fs::permissions(folder, fs::perms::owner_all);
}

void make_runnable(const fs::path& script) {
    fs::permissions(script, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
}

} // namespace ledge::editor
