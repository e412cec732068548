// Preloaded into a program, it numbers the calls that change files under FAULT_FOLDER, lists them in FAULT_LOG, and
// does FAULT_KIND to the one that FAULT_AT numbers, counted from 0:
//   fail          the call fails, as on a full disk
//   keep-failing  so does every call after it
//   kill          the process is killed before the call, or half way through a write
//   short         a write takes only half of its bytes
//   pause         the process stops until it gets SIGCONT
//
// The C library's own declarations of these functions are left out, because they differ between its versions.
#include <dlfcn.h>
#include <linux/fcntl.h>
#include <sys/types.h>

#include <array>
#include <cerrno>
#include <cstdarg>
#include <cstdlib>
#include <string_view>

extern "C" int raise(int signal) noexcept;

namespace {

constexpr int kill_signal = 9;
constexpr int stop_signal = 19;
constexpr std::size_t longest_path = 1024;
constexpr std::size_t most_descriptors = 256;

using PathText = std::array<char, longest_path>;

/// The path of each descriptor that is watched; empty for the others.
std::array<PathText, most_descriptors> watched_paths{};
long calls_so_far = 0;

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

std::string_view setting(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

const char* path_of(int descriptor) {
    return descriptor >= 0 && static_cast<std::size_t>(descriptor) < most_descriptors ? watched_paths[descriptor].data()
                                                                                      : "";
}

/// The lock holds no data, so it has no place in the order of writes. A kill still leaves it behind.
bool is_watched(std::string_view path) {
    return !path.ends_with("/.ledge-lock.tmp") && !setting("FAULT_FOLDER").empty() &&
           path.starts_with(setting("FAULT_FOLDER"));
}

void log_call(std::string_view call, std::string_view path, std::string_view second_path) {
    constexpr mode_t mode = 0644;
    const int log =
        real<int(const char*, int, ...)>("open")(std::getenv("FAULT_LOG"), O_WRONLY | O_CREAT | O_APPEND, mode);
    for (const std::string_view part : {call, {"\t"}, path, {"\t"}, second_path, {"\n"}}) {
        real<ssize_t(int, const void*, std::size_t)>("write")(log, part.data(), part.size());
    }
    real<int(int)>("close")(log);
}

/// The kind of fault that this call is to have; empty for none.
std::string_view fault_of(std::string_view call, std::string_view path, std::string_view second_path = "") {
    if (!is_watched(path)) {
        return "";
    }
    log_call(call, path, second_path);
    constexpr int decimal = 10;
    const std::string_view kind = setting("FAULT_KIND");
    const long number = calls_so_far++;
    const long chosen = kind.empty() ? -1 : std::strtol(std::getenv("FAULT_AT"), nullptr, decimal);
    return number == chosen || (kind == "keep-failing" && number > chosen) ? kind : "";
}

bool fails(std::string_view fault) {
    if (fault == "kill" || fault == "pause") {
        raise(fault == "kill" ? kill_signal : stop_signal);
    }
    if (fault == "fail" || fault == "keep-failing") {
        errno = ENOSPC;
        return true;
    }
    return false;
}

} // namespace

extern "C" {

int open(const char* path, int flags, ...) {
    va_list arguments;
    va_start(arguments, flags);
    const mode_t mode = (flags & O_CREAT) != 0 ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    if (fails(fault_of((flags & O_ACCMODE) == O_RDONLY ? "open" : "create", path))) {
        return -1;
    }
    const int descriptor = real<int(const char*, int, ...)>("open")(path, flags, mode);
    if (descriptor >= 0 && is_watched(path)) {
        watched_paths.at(descriptor) = {};
        std::string_view(path).copy(watched_paths.at(descriptor).data(), longest_path - 1);
    }
    return descriptor;
}

ssize_t write(int descriptor, const void* bytes, std::size_t count) {
    auto* const real_write = real<ssize_t(int, const void*, std::size_t)>("write");
    const std::string_view fault = fault_of("write", path_of(descriptor));
    if (fault == "short" || fault == "kill") {
        const ssize_t written = real_write(descriptor, bytes, count / 2);
        return fails(fault) ? -1 : written;
    }
    return fails(fault) ? -1 : real_write(descriptor, bytes, count);
}

int fsync(int descriptor) {
    // No test cuts the power, so waiting for the disk would only take time.
    return fails(fault_of("fsync", path_of(descriptor))) ? -1 : 0;
}

int close(int descriptor) {
    const std::string_view fault = fault_of("close", path_of(descriptor));
    if (*path_of(descriptor) != '\0') {
        watched_paths.at(descriptor) = {};
    }
    const int result = real<int(int)>("close")(descriptor);
    return fails(fault) ? -1 : result;
}

int rename(const char* from, const char* to) {
    return fails(fault_of("rename", from, to)) ? -1 : real<int(const char*, const char*)>("rename")(from, to);
}

int remove(const char* path) {
    return fails(fault_of("remove", path)) ? -1 : real<int(const char*)>("remove")(path);
}

int unlink(const char* path) {
    return fails(fault_of("remove", path)) ? -1 : real<int(const char*)>("unlink")(path);
}

int mkdir(const char* path, mode_t mode) {
    return fails(fault_of("mkdir", path)) ? -1 : real<int(const char*, mode_t)>("mkdir")(path, mode);
}

} // extern "C"
