// What differs between systems about the running program and its user.
#pragma once

#include <filesystem>
#include <string>

namespace ledge::editor {

/// Call it first. Output is then UTF-8 with line feeds, and a write past the user's limit on file size fails, as on a
/// full disk, where it would end the program.
void prepare_process();

/// Closes a console that Windows opened only because this program was started by a double click.
void close_own_console();

/// Says why the program ends: on the standard error or, where there is none, in a message box.
void report_failure(const char* cause);

bool is_error_output_a_terminal();

/// The processor time that the calling thread has used.
double thread_seconds();

/// The file of the command line, which on Windows lies beside that of the editor.
std::filesystem::path program_path();

/// Ledge's own folders for this user: settings, and state such as unsaved work. They may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path state_folder();

std::filesystem::path home_folder();

/// Where new projects go by default: the user's documents, or else their home.
std::filesystem::path documents_folder();

/// On macOS the Cmd key does what Ctrl does elsewhere.
#ifdef __APPLE__
inline constexpr bool command_key_is_control = true;
#else
inline constexpr bool command_key_is_control = false;
#endif

} // namespace ledge::editor
