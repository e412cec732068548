// Every call of the editor that differs between operating systems. Failures throw std::system_error.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::editor {

/// Creates a file, which must not exist yet, and returns once its bytes are on the disk.
void create_synced_file(const std::filesystem::path& file, std::string_view bytes,
                        std::filesystem::perms permissions = std::filesystem::perms::unknown);

/// Adds to the end of a file that exists, and returns once the bytes are on the disk.
void append_synced(const std::filesystem::path& file, std::string_view bytes);

/// Returns once the folder's list of names is on the disk, so that a rename in it survives a power cut.
void sync_folder(const std::filesystem::path& folder);

/// Whether the user may change an existing file or folder. A rename would replace a read-only file without asking.
bool may_write(const std::filesystem::path& file);

/// Gives a file the owner and the group of another, as far as the user is allowed to. It never throws.
void copy_owner(const std::filesystem::path& from, const std::filesystem::path& to);

/// Keeps apart the programs and threads that write in one folder. It locks a hidden file there, since a network share
/// passes on no lock of a folder. The lock ends with its process, and the last to let go removes the file.
class FolderGuard {
public:
    enum class Access : std::uint8_t { shared, exclusive };

    explicit FolderGuard(const std::filesystem::path& folder);
    FolderGuard(const FolderGuard&) = delete;
    FolderGuard& operator=(const FolderGuard&) = delete;
    ~FolderGuard();

    /// Replaces any access that it had. False if others still hold the folder when the patience runs out. Where the
    /// file system has no locks, or the folder is read-only, it is true at once.
    [[nodiscard]] bool take(Access access, std::chrono::milliseconds patience);

private:
    void open();
    /// False once the last holder has removed the file that is open here.
    [[nodiscard]] bool is_current() const;

    std::filesystem::path file_;
    int descriptor_ = -1;
};

/// Makes a write past the user's limit on file size fail, as on a full disk, where it would end the program.
void survive_file_size_limit();

/// Makes the allocator keep large blocks that are freed, for a command that soon ends. Fresh pages from the system are
/// half of what a huge import costs.
void keep_freed_memory();

bool is_error_output_a_terminal();

/// The processor time that the calling thread has used.
double thread_seconds();

/// Ledge's own folders for this user: settings, and state such as recent projects. They may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path state_folder();

std::filesystem::path home_folder();

/// Where new projects go by default: the user's documents, or else their home.
std::filesystem::path documents_folder();

/// Starts a program, which is looked for on the PATH, with no shell. It runs on by itself.
void start_program(const std::vector<std::string>& arguments);

struct ProgramResult {
    bool succeeded = false;
    std::string output;
    std::string errors;
};

/// Runs a program in the same way, with no input, and waits for it to end.
ProgramResult run_program(const std::vector<std::string>& arguments);

/// The file of the running program.
std::filesystem::path program_path();

} // namespace ledge::editor
