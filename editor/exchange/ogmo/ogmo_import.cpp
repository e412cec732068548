// Imports a project of Ogmo Editor 3 with all its levels, or one level.
#include "exchange/importers.hpp"
#include "exchange/ogmo/ogmo_project.hpp"
#include "exchange/source_files.hpp"
#include "exchange/tiled/map_layers.hpp"
#include "platform/files.hpp"

namespace ledge::editor {
namespace ogmo {
namespace {

bool restates_others(std::string_view key) {
    return is_listed(key, "ogmoVersion _eid exportID exportMode arrayMode gridCellsY");
}

void convert_all_levels(tiled_import::Importing& importing, const OgmoProject& project) {
    std::set<std::filesystem::path> files;
    for (const JsonNode folder : list_at(project.root, "levelPaths")) {
        std::string written = folder.text();
        std::ranges::replace(written, '\\', '/');
        for (const std::filesystem::path& file :
             files_within(importing.folder / path_from_text(written).relative_path(), "json")) {
            files.insert(file.lexically_normal());
        }
    }
    const std::vector in_order(files.begin(), files.end());
    const bool skipped = std::exchange(importing.run.skips_bad_maps, true);
    importing.run.for_each_part(in_order.size(), [&](std::size_t index) {
        const std::filesystem::path& file = in_order[index];
        tiled_import::convert_or_leave_out(importing, file, [&] {
            if (const std::string bytes = read_file(file); is_ogmo_file(bytes, file)) {
                importing.allowance.add_file(bytes.size());
                WatchedJson level(bytes, file);
                convert_level(importing, project, level.root(), file);
                level.enter_keys(importing.run.keys, "level", restates_others);
            }
        });
    });
    importing.run.skips_bad_maps = skipped;
    if (const std::vector<std::string>& left_out = importing.report.left_out; importing.report.levels.empty()) {
        throw file_error(project.file, "its level folders hold no level that can be read. " +
                                           (left_out.empty() ? "" : left_out.back()));
    }
}

} // namespace
} // namespace ogmo

bool is_ogmo_file(std::string_view bytes, const std::filesystem::path& /*file*/) {
    const auto has = [bytes](std::string_view key) { return bytes.find(key) != std::string_view::npos; };
    return has(R"("layers")") && (has(R"("_eid")") || has(R"("ogmoVersion")"));
}

ImportReport import_ogmo(std::string_view bytes, const std::filesystem::path& file, ImportRun& run) {
    WatchedJson document(bytes, file);
    tiled_import::Importing importing(run, file);
    importing.allowance.add_file(bytes.size());
    if (document.root().find("levelPaths")) {
        ogmo::convert_all_levels(importing, {file, document.root()});
        document.enter_keys(run.keys, "project", ogmo::restates_others);
        return tiled_import::finished_report(importing);
    }
    const std::optional<std::filesystem::path> own = tiled_import::nearest_file(importing.folder, ".ogmo");
    if (!own) {
        throw file_error(file, "is a level of Ogmo Editor, and no .ogmo project is in its folder or those above");
    }
    const std::string definitions = read_file(*own);
    importing.allowance.add_file(definitions.size());
    ogmo::convert_level(importing, {*own, JsonDocument(definitions, *own).root()}, document.root(), file);
    document.enter_keys(run.keys, "level", ogmo::restates_others);
    return tiled_import::finished_report(importing);
}

} // namespace ledge::editor
