#include "exchange/import.hpp"

#include "base/text_search.hpp"
#include "exchange/importers.hpp"
#include "platform/files.hpp"
#include "storage/image_file.hpp"
#include "storage/native/documents.hpp"

#include <set>

namespace ledge::editor {
namespace {

/// What an importer is given.
struct ImportTask {
    std::string_view bytes;
    const std::filesystem::path& file;
    const ImportOptions& options;
    Project& project;
    Progress& progress;

    [[nodiscard]] Legend legend() const { return legend_for(file, options.legend); }
};

struct Importer {
    std::string_view label;
    std::string_view extensions; ///< Between spaces.
    /// For a file with none of those extensions. May be null.
    bool (*recognises)(std::string_view bytes, const std::filesystem::path& file);
    ImportReport (*read)(const ImportTask&);
};

bool has_extension(const std::filesystem::path& file, std::string_view extensions) {
    return std::ranges::count(split_text(extensions, ' '), slug_of(path_text(file.extension()))) != 0;
}

/// Any text would pass for a text level, so the files of other programs are told apart by their extension.
bool may_be_text_level(std::string_view /*bytes*/, const std::filesystem::path& file) {
    return !has_image_extension(file) && !has_extension(file, "json xml xls xlsm numbers ods");
}

/// The first that takes a file reads it.
constexpr auto importers = std::to_array<Importer>({
    {"LDtk projects", "ldtk ldtkl", is_ldtk_file,
     [](const ImportTask& task) { return import_ldtk(task.bytes, task.file, task.project, task.progress); }},
    {"Tiled maps", "tmx tmj tsx tsj tx tj world", is_tiled_file,
     [](const ImportTask& task) { return import_tiled(task.bytes, task.file, task.project, task.progress); }},
    {"Tiled rules", "", is_tiled_rules_list,
     [](const ImportTask& task) { return import_tiled_rules(task.bytes, task.file, task.project, task.progress); }},
    {"atlases", "", is_atlas_file,
     [](const ImportTask& task) { return import_atlas(task.bytes, task.file, task.project, task.progress); }},
    {".xlsx workbooks", "xlsx", nullptr,
     [](const ImportTask& task) {
         return import_workbook(task.bytes, task.file, task.legend(), task.project, task.progress);
     }},
    {"CSV files", "csv tsv", nullptr,
     [](const ImportTask& task) { return import_csv_level(task.bytes, task.file, task.legend(), task.project); }},
    {"text levels", "txt", may_be_text_level,
     [](const ImportTask& task) { return import_text_level(task.bytes, task.file, task.legend(), task.project); }},
});

/// What is added might belong in the tileset that cannot be read, and would then be there twice once that is mended.
void require_readable_tilesets(const Project& before, const Project& after) {
    for (const Tileset& tileset : before.tilesets) {
        if (!tileset.read_error.empty() && after.tilesets != before.tilesets) {
            throw Error(tileset.read_error);
        }
    }
}

ImportReport import_by_format(const ImportTask& task) {
    for (const Importer& importer : importers) {
        if (has_extension(task.file, importer.extensions) ||
            (importer.recognises != nullptr && importer.recognises(task.bytes, task.file))) {
            return importer.read(task);
        }
    }
    throw file_error(task.file, has_image_extension(task.file)
                                    ? "is an image, not a level; `ledge new DIR --sheet IMAGE` starts a project from it"
                                    : "cannot be imported; only " + importable_formats() + " can");
}

} // namespace

std::string importable_formats() {
    std::string text(importers.front().label);
    for (const Importer& importer : std::span(importers).subspan(1)) {
        text.append(&importer == &importers.back() ? " or " : ", ").append(importer.label);
    }
    return text;
}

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
        report = import_by_format({read_file(file), file, options, extended, progress});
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
