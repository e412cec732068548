#include "exchange/export/export.hpp"

#include "exchange/export/folder.hpp"
#include "exchange/export/grid.hpp"
#include "exchange/export/json.hpp"
#include "exchange/export/tiled.hpp"
#include "exchange/grids/legend.hpp"
#include "platform/files.hpp"

namespace ledge::editor {
namespace {

void add_tiled_levels(const ExportPlan& plan, ExportFolder& folder) {
    for (const LevelEntry* entry : plan.levels) {
        const std::string& name = plan.file_names.at(entry->id);
        exported::SideFiles images;
        std::string map;
        if (folder.prepare(plan.project, *entry, name,
                           [&] { map = exported::tiled_map_text(plan.project, *entry, plan.file_names, images); })) {
            folder.add_marked(name, map, exported::tiled_mark);
            for (const auto& [image, bytes] : images) {
                folder.add_image(image, bytes);
            }
        }
    }
}

template <auto Flatten>
void add_grid_levels(const ExportPlan& plan, ExportFolder& folder) {
    for (const LevelEntry* entry : plan.levels) {
        const std::string& name = plan.file_names.at(entry->id);
        exported::GridFiles files;
        if (!folder.prepare(plan.project, *entry, name,
                            [&] { files = Flatten(plan.project, entry->content.value()); })) {
            continue;
        }
        const std::string legend = path_text(legend_beside(path_from_text(name)));
        folder.add_recorded(name, files.cells);
        // A legend from an earlier export must not go on giving meanings.
        if (!files.legend.empty() || folder.holds(legend)) {
            folder.add_recorded(legend, files.legend.empty() ? "{}\n" : files.legend);
        }
    }
}

constexpr auto exporter_table = std::to_array<Exporter>({
    {default_export_format, "Ledge JSON", ".json", add_json_levels},
    {"tiled", "Tiled map", ".tmj", add_tiled_levels},
    {"csv", "CSV", ".csv", add_grid_levels<exported::csv_grid>},
    {"text", "Text", ".txt", add_grid_levels<exported::text_grid>},
});

} // namespace

std::span<const Exporter> exporters() {
    return exporter_table;
}

const Exporter* find_exporter(std::string_view name) {
    const auto found = std::ranges::find(exporters(), name, &Exporter::name);
    return found == exporters().end() ? nullptr : &*found;
}

std::vector<std::filesystem::path> export_levels(const Project& project, std::string_view format,
                                                 const std::filesystem::path& directory, std::optional<Id> level) {
    const Exporter* const exporter = find_exporter(format);
    if (exporter == nullptr) {
        throw Error("there is no export format called " + std::string(format));
    }
    const LevelEntry* only = level ? &project.levels.at(*level) : nullptr;
    ExportPlan plan{project};
    FileNames taken;
    for (const LevelEntry& entry : project.levels) {
        plan.file_names[entry.id] = taken.claim(entry.name, exporter->extension);
        if (only == nullptr || only == &entry) {
            plan.levels.push_back(&entry);
        }
    }
    ExportFolder folder(directory);
    exporter->add_levels(plan, folder);
    return folder.publish();
}

} // namespace ledge::editor
