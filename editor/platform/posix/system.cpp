#include "platform/system.hpp"

#include "platform/disk.hpp"

#include <pwd.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

/// The XDG Base Directory Specification says to ignore a relative path.
fs::path folder_from_variable(const char* variable, const fs::path& otherwise) {
    const char* const value = std::getenv(variable);
    return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : otherwise;
}

fs::path user_config() {
    return folder_from_variable("XDG_CONFIG_HOME", home_folder() / ".config");
}

/// The desktop names it in the user's language, in a line such as XDG_DOCUMENTS_DIR="$HOME/Dokumente".
fs::path documents_of_desktop() {
    constexpr std::string_view key = "XDG_DOCUMENTS_DIR=";
    constexpr std::string_view from_home = "$HOME/";
    std::ifstream names(user_config() / "user-dirs.dirs");
    std::string value = "$HOME/Documents";
    for (std::string line; std::getline(names >> std::ws, line);) {
        if (line.starts_with(key)) {
            std::istringstream(line.substr(key.size())) >> std::quoted(value);
        }
    }
    return value.starts_with(from_home) ? home_folder() / value.substr(from_home.size()) : fs::path(value);
}

} // namespace

void prepare_process() {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

void close_own_console() {}

void report_failure(const char* cause) {
    std::fprintf(stderr, "ledge: %s\n", cause);
}

bool is_error_output_a_terminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

double thread_seconds() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / std::nano::den;
}

#ifdef __APPLE__

fs::path program_path() {
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return fs::canonical(path.c_str());
}

fs::path config_folder() {
    return home_folder() / "Library" / "Application Support" / "Ledge";
}

fs::path state_folder() {
    return config_folder();
}

#else

fs::path program_path() {
    return fs::read_symlink("/proc/self/exe");
}

fs::path config_folder() {
    return user_config() / "ledge";
}

fs::path state_folder() {
    return folder_from_variable("XDG_STATE_HOME", home_folder() / ".local" / "state") / "ledge";
}

#endif

fs::path home_folder() {
    const fs::path home = folder_from_variable("HOME", {});
    const passwd* const user = home.empty() ? ::getpwuid(::getuid()) : nullptr;
    return user != nullptr ? fs::path(user->pw_dir) : home;
}

fs::path documents_folder() {
    const fs::path documents = folder_from_variable("XDG_DOCUMENTS_DIR", documents_of_desktop());
    return documents.is_absolute() && documents.has_filename() && is_folder(documents) ? documents : home_folder();
}

} // namespace ledge::editor
