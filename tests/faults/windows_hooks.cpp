// Does for a Windows program what fault_shim.cpp does for a Linux one, with the same variables and the same log. It is
// linked in, and puts its own functions in the program's table of imports. A killed program ends with status 9.
#include <windows.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names for the table's places.
extern "C" {
extern decltype(&CreateFileW) __imp_CreateFileW;
extern decltype(&WriteFile) __imp_WriteFile;
extern decltype(&FlushFileBuffers) __imp_FlushFileBuffers;
extern decltype(&MoveFileExW) __imp_MoveFileExW;
extern decltype(&DeleteFileW) __imp_DeleteFileW;
extern decltype(&RemoveDirectoryW) __imp_RemoveDirectoryW;
extern decltype(&CreateDirectoryW) __imp_CreateDirectoryW;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace {

constexpr UINT killed_status = 9;

std::map<HANDLE, std::string> paths_of_handles;
int calls_so_far = 0;

std::string setting(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// As Linux names it: Wine has the root as a drive.
std::string linux_path(std::wstring_view name) {
    name.remove_prefix(name.find(L':') + 1);
    std::string path(name.begin(), name.end());
    std::ranges::replace(path, '\\', '/');
    return path;
}

std::string fault_of(const char* call, const std::string& path, const std::string& second_path = "") {
    if (path.ends_with("/.ledge-lock.tmp") || !path.starts_with(setting("FAULT_FOLDER"))) {
        return "";
    }
    std::FILE* const log = std::fopen(setting("FAULT_LOG").c_str(), "ab");
    std::fprintf(log, "%s\t%s\t%s\n", call, path.c_str(), second_path.c_str());
    std::fclose(log);
    const std::string kind = setting("FAULT_KIND");
    const int number = calls_so_far++;
    const int chosen = kind.empty() ? -1 : std::stoi(setting("FAULT_AT"));
    return number == chosen || (kind == "keep-failing" && number > chosen) ? kind : "";
}

bool fails(const std::string& fault) {
    if (fault == "kill") {
        TerminateProcess(GetCurrentProcess(), killed_status);
    }
    SetLastError(ERROR_DISK_FULL);
    return fault == "fail" || fault == "keep-failing";
}

template <auto& place>
void hook(std::remove_reference_t<decltype(place)> replacement) {
    DWORD protection = 0;
    VirtualProtect(static_cast<void*>(&place), sizeof place, PAGE_READWRITE, &protection);
    place = replacement;
}

struct RealCalls {
    decltype(&CreateFileW) create = __imp_CreateFileW;
    decltype(&WriteFile) write = __imp_WriteFile;
    decltype(&MoveFileExW) move = __imp_MoveFileExW;
    decltype(&DeleteFileW) remove = __imp_DeleteFileW;
    decltype(&RemoveDirectoryW) remove_folder = __imp_RemoveDirectoryW;
    decltype(&CreateDirectoryW) make_folder = __imp_CreateDirectoryW;
} const calls;

HANDLE create_with_faults(LPCWSTR name, DWORD access, DWORD sharing, LPSECURITY_ATTRIBUTES security, DWORD disposition,
                          DWORD flags, HANDLE model) {
    if (disposition == CREATE_NEW && fails(fault_of("create", linux_path(name)))) {
        return INVALID_HANDLE_VALUE;
    }
    std::string path = linux_path(name);
    HANDLE handle = calls.create(name, access, sharing, security, disposition, flags, model);
    const DWORD failure = GetLastError();
    paths_of_handles[handle] = std::move(path);
    SetLastError(failure);
    return handle;
}

BOOL write_with_faults(HANDLE file, LPCVOID bytes, DWORD count, LPDWORD written, LPOVERLAPPED overlapped) {
    const std::string fault = fault_of("write", paths_of_handles[file]);
    if (fault == "short" || fault == "kill") {
        calls.write(file, bytes, count / 2, written, overlapped);
        return fails(fault) ? FALSE : TRUE;
    }
    return fails(fault) ? FALSE : calls.write(file, bytes, count, written, overlapped);
}

[[maybe_unused]] const bool is_hooked = [] {
    hook<__imp_CreateFileW>(create_with_faults);
    hook<__imp_WriteFile>(write_with_faults);
    // No test cuts the power, so waiting for the disk would only take time.
    hook<__imp_FlushFileBuffers>(
        [](HANDLE file) { return fails(fault_of("fsync", paths_of_handles[file])) ? FALSE : TRUE; });
    hook<__imp_MoveFileExW>([](LPCWSTR from, LPCWSTR to, DWORD flags) {
        return fails(fault_of("rename", linux_path(from), linux_path(to))) ? FALSE : calls.move(from, to, flags);
    });
    hook<__imp_DeleteFileW>(
        [](LPCWSTR name) { return fails(fault_of("remove", linux_path(name))) ? FALSE : calls.remove(name); });
    hook<__imp_RemoveDirectoryW>(
        [](LPCWSTR name) { return fails(fault_of("remove", linux_path(name))) ? FALSE : calls.remove_folder(name); });
    hook<__imp_CreateDirectoryW>([](LPCWSTR name, LPSECURITY_ATTRIBUTES security) {
        return fails(fault_of("mkdir", linux_path(name))) ? FALSE : calls.make_folder(name, security);
    });
    return true;
}();

} // namespace
