#include "platform/system.hpp"

#include "platform/disk.hpp"
#include "platform/windows/calls.hpp"

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>

#include <array>
#include <bit>
#include <cstdio>

#ifdef __MINGW32__
// No shell of Windows expands *.tmx, so the C library is to do it.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
int _dowildcard = -1;
#endif

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

/// A console keeps its code page when a program ends, so this puts it back.
class Utf8Console {
public:
    Utf8Console() { ::SetConsoleOutputCP(CP_UTF8); }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;
    ~Utf8Console() {
        std::fflush(stdout);
        ::SetConsoleOutputCP(before_);
    }

private:
    UINT before_ = ::GetConsoleOutputCP();
};

fs::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    const HRESULT result = ::SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name);
    const std::unique_ptr<void, decltype(&::CoTaskMemFree)> owner(name, ::CoTaskMemFree);
    if (FAILED(result)) {
        throw std::system_error(result, std::system_category(), "the user's folders cannot be found");
    }
    return path_from_name(name);
}

} // namespace

void prepare_process() {
    static const Utf8Console console;
    for (std::FILE* const stream : {stdout, stderr}) {
        if (::_fileno(stream) >= 0) {
            ::_setmode(::_fileno(stream), _O_BINARY);
        }
    }
    // An empty drive then fails a call, and puts up no message box.
    ::SetErrorMode(SEM_FAILCRITICALERRORS);
    // A project that was opened by a double click is the working folder, and no library is to come from there.
    ::SetDllDirectoryW(L"");
}

void close_own_console() {
    if (std::array<DWORD, 2> users{}; ::GetConsoleProcessList(users.data(), users.size()) == 1) {
        ::FreeConsole();
    }
}

void report_failure(const char* cause) {
    if (::GetFileType(::GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        ::MessageBoxW(nullptr, wide_text(cause).c_str(), L"Ledge", MB_OK | MB_ICONERROR);
    } else {
        std::fputs(("ledge: " + std::string(cause) + "\n").c_str(), stderr);
    }
}

bool is_error_output_a_terminal() {
    // It counts only if it can also be made to take the codes that clear a line.
    HANDLE errors = ::GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return ::GetConsoleMode(errors, &mode) != 0 &&
           ::SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

double thread_seconds() {
    constexpr double ticks_per_second = 1e7;
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    ::GetThreadTimes(::GetCurrentThread(), &unused, &unused, &kernel, &user);
    return static_cast<double>(std::bit_cast<std::uint64_t>(kernel) + std::bit_cast<std::uint64_t>(user)) /
           ticks_per_second;
}

fs::path program_path() {
    return path_from_name(
               text_from([](wchar_t* text, DWORD room) { return ::GetModuleFileNameW(nullptr, text, room); }))
        .replace_filename(L"ledge.exe");
}

fs::path config_folder() {
    return known_folder(FOLDERID_RoamingAppData) / L"Ledge";
}

fs::path state_folder() {
    return known_folder(FOLDERID_LocalAppData) / L"Ledge";
}

fs::path home_folder() {
    return known_folder(FOLDERID_Profile);
}

fs::path documents_folder() {
    const fs::path documents = known_folder(FOLDERID_Documents);
    return is_folder(documents) ? documents : home_folder();
}

} // namespace ledge::editor
