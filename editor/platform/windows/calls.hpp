// What the calls of Windows share: its text, its paths, its handles and its failures.
#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace ledge::editor {

std::wstring wide_text(std::string_view utf8);
std::string narrow_text(std::wstring_view wide);

/// As users and other programs write it: C:\games or \\server\games.
std::wstring plain_name(const std::filesystem::path& path);
/// With the prefix \\?\, after which it may have any length, and CON is a file like any other.
std::wstring exact_name(const std::filesystem::path& path);
/// From either of those.
std::filesystem::path path_from_name(std::wstring name);

/// The commonest read as they do on other systems.
inline std::error_code last_failure() {
    const DWORD code = ::GetLastError();
    if (code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND) {
        return std::make_error_code(std::errc::no_such_file_or_directory);
    }
    return code == ERROR_DISK_FULL ? std::make_error_code(std::errc::no_space_on_device)
                                   : std::error_code(static_cast<int>(code), std::system_category());
}

inline void check_call(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(last_failure());
    }
}

/// Calls fill(buffer, room) until the text fits, for the functions that return its length or the room that it needs.
std::wstring text_from(const auto& fill) {
    std::wstring text(MAX_PATH, L'\0');
    DWORD length = 0;
    while ((length = fill(text.data(), static_cast<DWORD>(text.size()))) >= text.size()) {
        text.resize(2 * std::size_t{length});
    }
    text.resize(length);
    return text;
}

struct CloseHandleOf {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseHandleOf>;

inline constexpr DWORD shared_with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Opens a file or a folder. Null if it fails.
Handle open_handle(const std::filesystem::path& path, DWORD access, DWORD disposition = OPEN_EXISTING,
                   DWORD flags = FILE_FLAG_BACKUP_SEMANTICS, SECURITY_ATTRIBUTES* security = nullptr);

/// Of an object of COM.
struct ReleaseObject {
    void operator()(auto* object) const { object->Release(); }
};
template <class Object>
using Owned = std::unique_ptr<Object, ReleaseObject>;

/// Calls give(&pointer), and owns what that gives. Null if it fails.
template <class Object>
Owned<Object> owned_from(const auto& give) {
    Object* object = nullptr;
    return Owned<Object>(SUCCEEDED(give(&object)) ? object : nullptr);
}

} // namespace ledge::editor
