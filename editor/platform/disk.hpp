// The calls on files that differ between systems. Questions never throw. Changes throw std::system_error, and on
// Windows they wait a while for a file that a virus scanner or a sync client holds.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

namespace ledge::editor {

using FileTime = std::chrono::system_clock::time_point;

enum class FileKind : std::uint8_t { missing, file, folder, link, device, other };

struct FileFacts {
    FileKind kind = FileKind::missing;
    std::uintmax_t size = 0;
    FileTime time;           ///< Of the last change.
    std::error_code failure; ///< Why it counts as missing.
};

/// Of what a link leads to, and of the link itself.
FileFacts facts_of(const std::filesystem::path& path);
FileKind own_kind_of(const std::filesystem::path& path);

inline bool is_there(const std::filesystem::path& path) {
    return facts_of(path).kind != FileKind::missing;
}

inline bool is_file(const std::filesystem::path& path) {
    return facts_of(path).kind == FileKind::file;
}

inline bool is_folder(const std::filesystem::path& path) {
    return facts_of(path).kind == FileKind::folder;
}

/// Whether both are there and are one file, as names that differ in letter case may be.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

/// Whether the user may change an existing file or folder. A rename would replace a read-only file without asking.
bool may_write(const std::filesystem::path& file);

/// In no order. None if the folder cannot be read.
std::vector<std::filesystem::path> unsorted_entries_of(const std::filesystem::path& folder);

/// Hands over a file's bytes a block at a time, until its end or until `take` returns false.
void read_blocks(const std::filesystem::path& file, const std::function<bool(std::string_view)>& take);

/// Creates a file, which must not exist yet, and returns once its bytes are on the disk. It gets the permissions and,
/// as far as the user may give them, the owner and the group of the file `like`, if that is there.
void create_synced_file(const std::filesystem::path& file, std::string_view bytes,
                        const std::filesystem::path& like = {});

/// Adds to the end of a file that exists, and returns once the bytes are on the disk.
void append_synced(const std::filesystem::path& file, std::string_view bytes);

/// Returns once the folder's list of names is on the disk, so that a rename in it survives a power cut.
void sync_folder(const std::filesystem::path& folder);

/// The folder above it must be there. It may be there itself.
void make_folder(const std::filesystem::path& folder);

/// Replaces any file at `to` in one step.
void rename_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Removes a file, a link or an empty folder, if it is there.
void remove_file(const std::filesystem::path& path);
/// The same for what may as well stay: it neither waits nor throws.
void try_to_remove(const std::filesystem::path& path);

/// Gives a file a second name. False where the file system cannot.
bool try_to_link(const std::filesystem::path& file, const std::filesystem::path& name);

void set_file_time(const std::filesystem::path& file, FileTime time);

/// Keeps other users out of a folder in the user's own state.
void make_private(const std::filesystem::path& folder);
void make_runnable(const std::filesystem::path& script);

} // namespace ledge::editor
