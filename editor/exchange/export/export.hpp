// The one way out to other formats, shared by the window and the command line.
#pragma once

#include "model/project.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace ledge::editor {

class ExportFolder;
struct ExportPlan;

/// Draws a level at 1:1, with or without its entities. Drawing is a later layer's job, so the caller brings it.
using LevelPainter = Image (*)(const Project&, Id level, bool entities);

struct Exporter {
    std::string_view name; ///< For `--format`, the settings and the id of its command.
    std::string_view label;
    std::string_view extension; ///< Of each level's file.
    void (*add_levels)(const ExportPlan&, ExportFolder&) = nullptr;
};

inline constexpr std::string_view default_export_format = "json";

std::span<const Exporter> exporters();
/// Null if no exporter has that name.
const Exporter* find_exporter(std::string_view name);

struct OwnFiles {
    std::map<Id, std::string> levels;
    std::map<std::string, std::string> others; ///< By their names.
};

/// A format from outside Ledge.
struct OwnFormat {
    static constexpr std::string_view prefix = "script:";

    std::string label;
    std::string extension;
    std::function<OwnFiles(const Project&, const std::vector<Id>& levels)> write;

    /// As Exporter::name.
    [[nodiscard]] std::string name() const { return std::string(prefix) + to_string(derived_id({}, label)); }
};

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
/// After a whole export, what the project wrote there earlier and no longer needs is removed. `project_folder` tells it
/// from its copies. Only the format "png" needs `paint`.
std::vector<std::filesystem::path>
export_levels(const Project& project, std::string_view format, const std::filesystem::path& directory,
              std::optional<Id> level = std::nullopt,
              const std::optional<std::filesystem::path>& project_folder = std::nullopt, LevelPainter paint = nullptr);
std::vector<std::filesystem::path> export_levels(const Project& project, const OwnFormat& format,
                                                 const std::filesystem::path& directory, std::optional<Id> level,
                                                 const std::optional<std::filesystem::path>& project_folder);

} // namespace ledge::editor
