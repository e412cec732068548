// Finds and reads the files of runs that testers send back.
#pragma once

#include <ledge/replay.hpp>

#include <filesystem>

namespace ledge::editor {

inline constexpr std::int64_t max_tester_ticks = 2'160'000; ///< Ten hours at 60 Hz.
inline constexpr std::uintmax_t max_tester_file_bytes = 32U << 20U;
inline constexpr int max_tester_folder_entries = 10'000;

struct TesterFile {
    std::filesystem::path path;
    std::string name; ///< Without the extension, and with the folders between it and the one that was given.
};

/// Whether it is a file of inputs, or a folder that has some and is neither a project nor a set of maps.
bool holds_tester_runs(const std::filesystem::path& path);

/// Each file that is given, whatever it is, and the files of inputs in each folder. Throws Error for a folder with too
/// many entries, or for one that is given alone and has no runs.
std::vector<TesterFile> find_tester_files(const std::vector<std::filesystem::path>& paths);

/// Throws Error with the cause alone, which does not name the file.
Replay read_tester_file(const std::filesystem::path& file);

} // namespace ledge::editor
