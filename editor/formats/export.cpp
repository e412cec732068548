#include "formats/export.hpp"

#include "formats/export_grid.hpp"
#include "formats/export_json.hpp"
#include "formats/export_tiled.hpp"
#include "formats/files.hpp"
#include "formats/legend.hpp"
#include "formats/staging.hpp"

#include <fmt/core.h>
#include <ledge/world.hpp>

namespace ledge::editor {
namespace {

constexpr std::array<std::string_view, 4> export_extensions{".json", ".tmj", ".csv", ".txt"};

/// Text and CSV have no room for a mark, so this file in the folder has a line for each one that an export wrote.
constexpr std::string_view export_record_name = ".ledge-exports";

std::string bytes_if_present(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored) ? read_file(file) : "";
}

std::string export_record_line(const std::string& name, const std::string& bytes) {
    return fmt::format("{} {}\n", to_string(derived_id({}, bytes)), name);
}

/// The files of one export, which are put in place only when all of them are ready.
class ExportFolder {
public:
    explicit ExportFolder(const std::filesystem::path& directory)
        : directory_(directory), record_(bytes_if_present(directory / export_record_name)), staged_(directory) {}

    void add(const std::string& name, std::string_view bytes) { staged_.add(name, bytes); }

    void add_marked(const std::string& name, std::string_view bytes, std::string_view mark) {
        const std::string present = bytes_if_present(directory_ / path_from_text(name));
        require_export(name, present.empty() || present.find(mark) != std::string::npos);
        add(name, bytes);
    }

    void add_recorded(const std::string& name, const std::string& bytes) {
        const std::string present = bytes_if_present(directory_ / path_from_text(name));
        const std::string old_line = export_record_line(name, present);
        const std::size_t place = record_.find(old_line);
        // A file that needs no change stays unrecorded, since it may be the level's own source.
        if (place == std::string::npos && present == bytes) {
            return;
        }
        require_export(name, present.empty() || place != std::string::npos);
        record_.replace(std::min(place, record_.size()), old_line.size(), export_record_line(name, bytes));
        record_changed_ = true;
        add(name, bytes);
    }

    [[nodiscard]] bool holds(const std::string& name) const {
        return !bytes_if_present(directory_ / path_from_text(name)).empty();
    }

    void publish() {
        if (record_changed_) {
            add(std::string(export_record_name), record_);
        }
        staged_.publish();
    }

private:
    void require_export(const std::string& name, bool is_export) const {
        if (!is_export) {
            throw file_error(directory_ / path_from_text(name),
                             "is not an export, or was edited since, so it is not replaced; move it, or export to "
                             "another folder");
        }
    }

    std::filesystem::path directory_;
    std::string record_;
    bool record_changed_ = false;
    StagedFiles staged_;
};

void add_tiled_export(ExportFolder& folder, const Project& project, const LevelEntry& entry,
                      const std::map<Id, std::string>& names) {
    exported::SideFiles images;
    const std::string map = exported::tiled_map_text(project, entry, names, images);
    folder.add_marked(names.at(entry.id), map, exported::tiled_mark);
    for (const auto& [name, bytes] : images) {
        folder.add(name, bytes);
    }
}

void add_grid_export(ExportFolder& folder, const std::string& name, const exported::GridFiles& files) {
    const std::string legend = path_text(legend_beside(path_from_text(name)));
    folder.add_recorded(name, files.cells);
    // A legend from an earlier export must not go on giving meanings.
    if (!files.legend.empty() || folder.holds(legend)) {
        folder.add_recorded(legend, files.legend.empty() ? "{}\n" : files.legend);
    }
}

} // namespace

std::vector<std::filesystem::path> export_levels(const Project& project, ExportFormat format,
                                                 const std::filesystem::path& directory, std::optional<Id> level) {
    if (format == ExportFormat::json) {
        return export_json(project, directory, level);
    }
    FileNames taken;
    std::map<Id, std::string> names;
    for (const LevelEntry& entry : project.levels) {
        names[entry.id] = taken.claim(entry.name, export_extensions[static_cast<std::size_t>(format)]);
    }
    const LevelEntry* only = level ? &project.levels.at(*level) : nullptr;
    ExportFolder folder(directory);
    std::vector<std::filesystem::path> written;
    for (const LevelEntry& entry : project.levels) {
        if (only != nullptr && only != &entry) {
            continue;
        }
        const auto failure = [&](const std::exception& cause) {
            return Error(fmt::format("the level \"{}\" cannot be exported: {}", entry.name, cause.what()));
        };
        try {
            if (format == ExportFormat::tiled) {
                add_tiled_export(folder, project, entry, names);
            } else {
                const auto flatten = format == ExportFormat::csv ? exported::csv_grid : exported::text_grid;
                add_grid_export(folder, names.at(entry.id), flatten(project, entry.content.value()));
            }
        } catch (const Error& cause) {
            throw failure(cause);
        } catch (const InputError& cause) {
            throw failure(cause);
        }
        written.push_back(directory / path_from_text(names.at(entry.id)));
    }
    folder.publish();
    return written;
}

} // namespace ledge::editor
