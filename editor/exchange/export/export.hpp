// The one way out to other formats, shared by the window and the command line.
#pragma once

#include "model/project.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace ledge::editor {

enum class ExportFormat : std::uint8_t { json, tiled, csv, text };
inline constexpr std::array<std::string_view, 4> export_format_names{"json", "tiled", "csv", "text"};

/// Some levels could not be exported, and the message says which and why. The others were.
class PartialExport : public Error {
public:
    PartialExport(const std::string& message, std::vector<std::filesystem::path> files)
        : Error(message), files_(std::move(files)) {}

    /// The level files that were written.
    [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return *files_; }

private:
    Shared<std::vector<std::filesystem::path>> files_;
};

/// Writes a file in `directory` for one level, or for each of them, and beside them the images or the legend that they
/// need. Returns the level files. Throws PartialExport if a level is damaged or does not suit the format. Throws Error
/// if a file cannot be written, or if one of its name is there already and is not an export.
std::vector<std::filesystem::path> export_levels(const Project& project, ExportFormat format,
                                                 const std::filesystem::path& directory,
                                                 std::optional<Id> level = std::nullopt);

} // namespace ledge::editor
