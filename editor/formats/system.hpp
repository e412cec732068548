// Every call of the editor that differs between operating systems. Failures throw std::system_error.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::editor {

/// Creates a file, which must not exist yet, and returns once its bytes are on the disk.
void create_synced_file(const std::filesystem::path& file, std::string_view bytes,
                        std::filesystem::perms permissions = std::filesystem::perms::unknown);

/// Returns once the folder's list of names is on the disk, so that a rename in it survives a power cut.
void sync_folder(const std::filesystem::path& folder);

/// Whether the user may change an existing file. A rename would replace a read-only file without asking.
bool may_write(const std::filesystem::path& file);

/// Makes a write past the user's limit on file size fail, as on a full disk, where it would end the program.
void survive_file_size_limit();

bool is_error_output_a_terminal();

/// Ledge's own folders for this user: settings, and state such as recent projects. They may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path state_folder();

std::filesystem::path home_folder();

/// Where new projects go by default: the user's documents, or else their home.
std::filesystem::path documents_folder();

/// Starts a program, which is looked for on the PATH, with no shell. It runs on by itself.
void start_program(const std::vector<std::string>& arguments);

/// The file of the running program.
std::filesystem::path program_path();

} // namespace ledge::editor
