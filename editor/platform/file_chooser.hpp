// The system's own dialog for choosing a file: Windows's, or the desktop portal's on Linux.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ledge::editor {

struct ChooserQuestion {
    enum class Kind : std::uint8_t { file, folder, new_name };

    Kind kind = Kind::file;
    std::string title;
    std::string verb;             ///< On the main button.
    std::filesystem::path folder; ///< To show first.
    std::string name;             ///< To suggest as the new one.
    std::string filter_name;
    std::vector<std::string> extensions; ///< In lower case, without the dot. None lets every file through.
    std::uintptr_t window = 0;           ///< The editor's, as Windows or X11 numbers it.
};

/// Quick, and false only where there is surely none.
bool may_have_file_chooser();

/// Waits for the user, so call it on a thread of its own. Nothing if they cancel, or once `withdrawn` is set. Throws
/// std::runtime_error if the system has no such dialog after all.
std::optional<std::filesystem::path> ask_file_chooser(const ChooserQuestion& question,
                                                      const std::atomic<bool>& withdrawn);

} // namespace ledge::editor
