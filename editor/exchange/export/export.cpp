#include "exchange/export/export.hpp"

#include "exchange/export/folder.hpp"
#include "exchange/export/grid.hpp"
#include "exchange/export/json.hpp"
#include "exchange/export/tiled.hpp"
#include "exchange/grids/legend.hpp"
#include "platform/files.hpp"

namespace ledge::editor {
namespace {

constexpr auto export_extensions = std::to_array<std::string_view>({".json", ".tmj", ".csv", ".txt"});
static_assert(export_extensions.size() == export_format_names.size());

void add_tiled_export(ExportFolder& folder, const Project& project, const LevelEntry& entry,
                      const std::map<Id, std::string>& names) {
    exported::SideFiles images;
    std::string map;
    if (folder.prepare(project, entry, names.at(entry.id),
                       [&] { map = exported::tiled_map_text(project, entry, names, images); })) {
        folder.add_marked(names.at(entry.id), map, exported::tiled_mark);
        for (const auto& [name, bytes] : images) {
            folder.add_image(name, bytes);
        }
    }
}

void add_grid_export(ExportFolder& folder, const Project& project, const LevelEntry& entry, const std::string& name,
                     ExportFormat format) {
    const auto flatten = format == ExportFormat::csv ? exported::csv_grid : exported::text_grid;
    exported::GridFiles files;
    if (!folder.prepare(project, entry, name, [&] { files = flatten(project, entry.content.value()); })) {
        return;
    }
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
    for (const LevelEntry& entry : project.levels) {
        if (only != nullptr && only != &entry) {
            continue;
        }
        switch (format) {
        case ExportFormat::tiled:
            add_tiled_export(folder, project, entry, names);
            break;
        case ExportFormat::csv:
        case ExportFormat::text:
            add_grid_export(folder, project, entry, names.at(entry.id), format);
            break;
        case ExportFormat::json:
            break;
        }
    }
    return folder.publish();
}

} // namespace ledge::editor
