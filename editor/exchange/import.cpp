#include "exchange/import.hpp"

#include "exchange/atlas/atlas_import.hpp"
#include "exchange/grids/csv_level.hpp"
#include "exchange/grids/text_level.hpp"
#include "exchange/grids/xlsx_levels.hpp"
#include "exchange/ldtk/ldtk_import.hpp"
#include "exchange/tiled/tiled_import.hpp"
#include "platform/files.hpp"
#include "storage/image_file.hpp"
#include "storage/native/documents.hpp"

#include <set>

namespace ledge::editor {
namespace {

/// Any text would pass for a text level, so the files of other programs are told apart by their extension.
void refuse_other_formats(const std::filesystem::path& file) {
    constexpr std::array<std::string_view, 16> others{"json",     "xml",   "tmx",  "tmj",  "tsx",  "tsj",
                                                      "tx",       "world", "ldtk", "xls",  "xlsm", "numbers",
                                                      "aseprite", "ase",   "ods",  "ldtkl"};
    if (has_image_extension(file)) {
        throw file_error(file, "is an image, not a level; `ledge new DIR --sheet IMAGE` starts a project from it");
    }
    if (std::find(others.begin(), others.end(), slug_of(path_text(file.extension()))) != others.end()) {
        throw file_error(file, "cannot be imported; Tiled and LDtk files, atlases, .txt, .csv and .xlsx can");
    }
}

/// What is added might belong in the tileset that cannot be read, and would then be there twice once that is mended.
void require_readable_tilesets(const Project& before, const Project& after) {
    for (const Tileset& tileset : before.tilesets) {
        if (!tileset.read_error.empty() && after.tilesets != before.tilesets) {
            throw Error(tileset.read_error);
        }
    }
}

ImportReport import_by_format(std::string_view bytes, const std::filesystem::path& file, Project& project,
                              const ImportOptions& options, Progress& progress) {
    if (is_ldtk_file(bytes, file)) {
        return import_ldtk(bytes, file, project, progress);
    }
    if (is_tiled_file(bytes, file)) {
        return import_tiled(bytes, file, project, progress);
    }
    if (is_atlas_file(bytes, file)) {
        return import_atlas(bytes, file, project, progress);
    }
    const std::string extension = slug_of(path_text(file.extension()));
    if (extension == "xlsx") {
        return import_workbook(bytes, file, legend_for(file, options.legend), project, progress);
    }
    if (extension == "csv" || extension == "tsv") {
        return import_csv_level(bytes, file, legend_for(file, options.legend), project);
    }
    refuse_other_formats(file);
    return import_text_level(bytes, file, legend_for(file, options.legend), project);
}

} // namespace

void require_savable(const Project& project, const ImportReport& report, const std::filesystem::path& file) {
    native::print_project(project, file);
    for (const Id tileset : std::set(report.tilesets.begin(), report.tilesets.end())) {
        native::print_tileset(project.tilesets.at(tileset), file);
    }
    for (const Id id : report.levels) {
        // The cells would be most of the work, and each importer has counted them.
        Level bare = project.level(id);
        for (const Layer& layer : project.level(id).layers) {
            bare.layers.edit(layer.id).cells = Grid(layer.cells.size());
        }
        native::print_level(bare, file);
    }
}

ImportReport import_file(const std::filesystem::path& file, Project& project, const ImportOptions& options,
                         Progress& progress) {
    progress.report(0);
    Project extended = project;
    ImportReport report;
    try {
        report = import_by_format(read_file(file), file, extended, options, progress);
        require_savable(extended, report, file);
    } catch (const std::bad_alloc&) {
        extended = {};
        throw file_error(file, "there is not enough memory to import it");
    }
    require_readable_tilesets(project, extended);
    progress.report(1);
    project = std::move(extended);
    return report;
}

} // namespace ledge::editor
