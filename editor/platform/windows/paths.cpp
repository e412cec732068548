#include "platform/paths.hpp"

#include "platform/windows/calls.hpp"

#include <algorithm>
#include <cwctype>

namespace ledge::editor {

namespace fs = std::filesystem;

namespace {

// GCC's library takes the two slashes of a share for one, but any character before a colon for a drive. So while a path
// is in this program, it has this in their place.
#ifdef __GLIBCXX__
constexpr std::wstring_view share_root = L"@:\\";
#else
constexpr std::wstring_view share_root = L"\\\\";
#endif

constexpr std::wstring_view two_slashes = L"\\\\";
constexpr std::wstring_view exact_prefix = LR"(\\?\)";
constexpr std::wstring_view exact_share_prefix = LR"(\\?\UNC\)";

bool replace_start(std::wstring& text, std::wstring_view old_start, std::wstring_view new_start) {
    const bool has_it = text.starts_with(old_start);
    if (has_it) {
        text.replace(0, old_start.size(), new_start);
    }
    return has_it;
}

/// Empty for a path that is on no share.
std::wstring computer_of(const fs::path& path) {
    const std::wstring name = plain_name(whole_path(path));
    const std::size_t start = two_slashes.size();
    return name.starts_with(two_slashes) ? name.substr(start, name.find(L'\\', start) - start) : L"";
}

} // namespace

std::wstring wide_text(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()), wide.data(),
                                      static_cast<int>(wide.size())));
    return wide;
}

std::string narrow_text(std::wstring_view wide) {
    constexpr std::size_t most_bytes_of_a_unit = 3;
    std::string utf8(wide.size() * most_bytes_of_a_unit, '\0');
    utf8.resize(::WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), utf8.data(),
                                      static_cast<int>(utf8.size()), nullptr, nullptr));
    return utf8;
}

std::wstring plain_name(const fs::path& path) {
    std::wstring name = path.native();
    std::ranges::replace(name, L'/', L'\\');
    replace_start(name, share_root, two_slashes);
    return name;
}

std::wstring exact_name(const fs::path& path) {
    // Git names nothing in either way.
    if (path == L"/dev/null" || path == L"nul" || path == L"NUL") {
        return LR"(\\.\NUL)";
    }
    std::wstring name = plain_name(whole_path(path));
    return replace_start(name, two_slashes, exact_share_prefix) ? name : name.insert(0, exact_prefix);
}

fs::path path_from_name(std::wstring name) {
    std::ranges::replace(name, L'/', L'\\');
    if (!replace_start(name, exact_share_prefix, share_root) && !replace_start(name, exact_prefix, L"")) {
        replace_start(name, two_slashes, share_root);
    }
    return name;
}

Handle open_handle(const fs::path& path, DWORD access, DWORD disposition, DWORD flags, SECURITY_ATTRIBUTES* security) {
    HANDLE handle =
        ::CreateFileW(exact_name(path).c_str(), access, shared_with_all, security, disposition, flags, nullptr);
    return Handle(handle != INVALID_HANDLE_VALUE ? handle : nullptr);
}

std::string path_text(const fs::path& path) {
    std::string text = narrow_text(plain_name(path));
    std::ranges::replace(text, '\\', '/');
    return text;
}

fs::path path_from_text(std::string_view text) {
    return path_from_name(wide_text(text));
}

fs::path whole_path(const fs::path& path) {
    fs::path whole = path;
    if (!whole.is_absolute()) {
        // This also knows each drive's own working folder.
        whole = path_from_name(text_from([name = path.empty() ? L"." : plain_name(path)](wchar_t* text, DWORD room) {
            return ::GetFullPathNameW(name.c_str(), room, text, nullptr);
        }));
    }
    std::wstring name = whole.lexically_normal().native();
    if (!name.empty()) {
        name.front() = static_cast<wchar_t>(std::towupper(name.front()));
    }
    return name;
}

fs::path real_path(const fs::path& path, std::error_code& failure) {
    failure.clear();
    const fs::path whole = whole_path(path);
    if (const Handle handle = open_handle(whole, 0)) {
        // It gives the letter case that is on the disk. Some drives that are made by software have no such name.
        const std::wstring name = text_from(
            [&](wchar_t* text, DWORD room) { return ::GetFinalPathNameByHandleW(handle.get(), text, room, 0); });
        return name.empty() ? whole : path_from_name(name);
    }
    return whole.has_relative_path() ? real_path(whole.parent_path(), failure) / whole.filename() : whole;
}

fs::path path_for_libraries(const fs::path& path) {
    // They go on to the files beside it and below it.
    constexpr std::size_t longest_plain_name = MAX_PATH / 2;
    std::wstring exact = exact_name(path);
    return exact.size() > longest_plain_name ? exact : plain_name(path);
}

bool is_on_another_computer(const fs::path& path, const fs::path& folder) {
    const std::wstring computer = computer_of(path);
    return !computer.empty() && ::lstrcmpiW(computer.c_str(), computer_of(folder).c_str()) != 0;
}

} // namespace ledge::editor
