#include "platform/disk.hpp"

#include "platform/windows/calls.hpp"

#include <algorithm>
#include <optional>
#include <thread>

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

using FileTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
constexpr std::chrono::seconds from_1601_to_1970(11'644'473'600);

std::uint64_t joined_halves(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32U | low;
}

enum class Denial : std::uint8_t {
    is_final,
    may_pass, ///< A file that is open elsewhere cannot be replaced, and that is reported as a lack of rights.
};

/// Virus scanners, the search index and sync clients open each file that has changed, and let it go a moment later.
void insist(Denial denial, const std::function<bool()>& attempt) {
    constexpr std::chrono::seconds patience(5);
    constexpr std::chrono::milliseconds longest_pause(100);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (std::chrono::milliseconds pause(1); !attempt(); pause = std::min(2 * pause, longest_pause)) {
        const std::error_code failure = last_failure();
        const int code = failure.value();
        const bool is_held = code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION ||
                             code == ERROR_USER_MAPPED_FILE ||
                             (code == ERROR_ACCESS_DENIED && denial == Denial::may_pass);
        if (!is_held || std::chrono::steady_clock::now() > deadline) {
            throw std::system_error(failure);
        }
        std::this_thread::sleep_for(pause);
    }
}

Handle open_when_free(const fs::path& file, DWORD access) {
    Handle handle;
    insist(Denial::is_final, [&] { return (handle = open_handle(file, access)) != nullptr; });
    return handle;
}

void write_and_flush(const Handle& handle, std::string_view bytes) {
    constexpr std::size_t most_at_once = std::size_t{16} << 20U;
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
        check_call(::WriteFile(handle.get(), bytes.data(), size, &written, nullptr) != 0);
    }
    check_call(::FlushFileBuffers(handle.get()) != 0);
}

std::optional<BY_HANDLE_FILE_INFORMATION> information_of(const Handle& handle) {
    BY_HANDLE_FILE_INFORMATION information{};
    return handle && ::GetFileInformationByHandle(handle.get(), &information) != 0 ? std::optional(information)
                                                                                   : std::nullopt;
}

/// Who may do what with a file. Empty where the file system keeps no such list.
std::vector<std::byte> access_list_of(const fs::path& file) {
    const std::wstring name = exact_name(file);
    DWORD size = 0;
    ::GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<std::byte> list(size);
    return ::GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size) != 0
               ? list
               : std::vector<std::byte>();
}

bool removed_at_once(const fs::path& path) {
    const std::wstring name = exact_name(path);
    const DWORD attributes = ::GetFileAttributesW(name.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return ::GetLastError() == ERROR_FILE_NOT_FOUND || ::GetLastError() == ERROR_PATH_NOT_FOUND;
    }
    if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) {
        ::SetFileAttributesW(name.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
    }
    return ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? ::RemoveDirectoryW(name.c_str())
                                                         : ::DeleteFileW(name.c_str())) != 0;
}

} // namespace

FileFacts facts_of(const fs::path& path) {
    if (path.empty()) {
        return {.failure = std::make_error_code(std::errc::no_such_file_or_directory)};
    }
    // With no access asked for, nobody's hold on the file is in the way.
    const Handle handle = open_handle(path, 0);
    if (handle && ::GetFileType(handle.get()) != FILE_TYPE_DISK) {
        return {.kind = FileKind::device};
    }
    const auto information = information_of(handle);
    if (!information) {
        return {.failure = last_failure()};
    }
    const FILETIME& time = information->ftLastWriteTime;
    const FileTicks since_1601(joined_halves(time.dwHighDateTime, time.dwLowDateTime));
    return {(information->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::folder : FileKind::file,
            joined_halves(information->nFileSizeHigh, information->nFileSizeLow),
            FileTime(since_1601 - from_1601_to_1970)};
}

FileKind own_kind_of(const fs::path& path) {
    const Handle handle = open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING,
                                      FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT);
    FILE_ATTRIBUTE_TAG_INFO tag{};
    // The files of a sync client are reparse points too, but stand for no other name.
    const bool is_link =
        handle && ::GetFileInformationByHandleEx(handle.get(), FileAttributeTagInfo, &tag, sizeof tag) != 0 &&
        (tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(tag.ReparseTag) != 0;
    return is_link ? FileKind::link : facts_of(path).kind;
}

bool is_same_file(const fs::path& one, const fs::path& other) {
    const Handle kept_open = open_handle(one, 0);
    const auto first = information_of(kept_open);
    const auto second = information_of(open_handle(other, 0));
    return first && second && first->dwVolumeSerialNumber == second->dwVolumeSerialNumber &&
           first->nFileIndexHigh == second->nFileIndexHigh && first->nFileIndexLow == second->nFileIndexLow;
}

bool may_write(const fs::path& file) {
    // On a folder, this right is that of adding a file.
    return open_handle(file, FILE_WRITE_DATA) || ::GetLastError() == ERROR_SHARING_VIOLATION;
}

std::vector<fs::path> unsorted_entries_of(const fs::path& folder) {
    std::vector<fs::path> entries;
    WIN32_FIND_DATAW found{};
    HANDLE search = ::FindFirstFileW((exact_name(folder / L"") + (folder.empty() ? L"\\*" : L"*")).c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) {
        return entries;
    }
    const std::unique_ptr<void, decltype(&::FindClose)> owner(search, ::FindClose);
    do {
        if (const std::wstring_view name = found.cFileName; name != L"." && name != L"..") {
            entries.push_back(folder / name);
        }
    } while (::FindNextFileW(search, &found) != 0);
    return entries;
}

void read_blocks(const fs::path& file, const std::function<bool(std::string_view)>& take) {
    if (is_folder(file)) {
        throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    }
    const Handle handle = open_when_free(file, GENERIC_READ);
    std::string block(std::size_t{1} << 16U, '\0');
    DWORD size = 0;
    do {
        insist(Denial::is_final, [&] {
            return ::ReadFile(handle.get(), block.data(), static_cast<DWORD>(block.size()), &size, nullptr) != 0 ||
                   ::GetLastError() == ERROR_HANDLE_EOF;
        });
    } while (size > 0 && take(std::string_view(block).substr(0, size)));
}

void create_synced_file(const fs::path& file, std::string_view bytes, const fs::path& like) {
    const auto original = like.empty() ? std::nullopt : information_of(open_handle(like, 0));
    std::vector<std::byte> list = original ? access_list_of(like) : std::vector<std::byte>();
    SECURITY_ATTRIBUTES security{sizeof security, list.empty() ? nullptr : list.data(), FALSE};
    const DWORD attributes = original ? original->dwFileAttributes & FILE_ATTRIBUTE_HIDDEN : 0;
    const Handle handle = open_handle(file, GENERIC_WRITE, CREATE_NEW, attributes, &security);
    check_call(handle != nullptr);
    write_and_flush(handle, bytes);
}

void append_synced(const fs::path& file, std::string_view bytes) {
    const Handle handle = open_when_free(file, GENERIC_WRITE);
    check_call(::SetFilePointerEx(handle.get(), {}, nullptr, FILE_END) != 0);
    write_and_flush(handle, bytes);
}

void sync_folder(const fs::path& folder) {
    // Only NTFS and ReFS flush a folder, and only for a user who may add to it. A rename is written through anyway.
    const Handle handle = open_handle(folder, FILE_WRITE_DATA);
    if (handle && ::FlushFileBuffers(handle.get()) == 0) {
        const DWORD code = ::GetLastError();
        check_call(code != ERROR_DISK_FULL && code != ERROR_IO_DEVICE && code != ERROR_WRITE_FAULT);
    }
}

void make_folder(const fs::path& folder) {
    if (::CreateDirectoryW(exact_name(folder).c_str(), nullptr) == 0) {
        if (const std::error_code failure = last_failure(); !is_folder(folder)) {
            throw std::system_error(failure);
        }
    }
}

void rename_file(const fs::path& from, const fs::path& to) {
    insist(Denial::may_pass, [old_name = exact_name(from), new_name = exact_name(to)] {
        return ::MoveFileExW(old_name.c_str(), new_name.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) !=
               0;
    });
}

void remove_file(const fs::path& path) {
    insist(Denial::may_pass, [&] { return removed_at_once(path); });
}

void try_to_remove(const fs::path& path) {
    removed_at_once(path);
}

bool try_to_link(const fs::path& file, const fs::path& name) {
    return ::CreateHardLinkW(exact_name(name).c_str(), exact_name(file).c_str(), nullptr) != 0;
}

void set_file_time(const fs::path& file, FileTime time) {
    const auto ticks = (std::chrono::floor<FileTicks>(time.time_since_epoch()) + from_1601_to_1970).count();
    const FILETIME exact{static_cast<DWORD>(ticks), static_cast<DWORD>(static_cast<std::uint64_t>(ticks) >> 32U)};
    check_call(::SetFileTime(open_when_free(file, FILE_WRITE_ATTRIBUTES).get(), nullptr, nullptr, &exact) != 0);
}

/// The user's profile is private already.
void make_private(const fs::path& /*folder*/) {}

/// Git for Windows goes by the script's first line.
void make_runnable(const fs::path& /*script*/) {}

} // namespace ledge::editor
