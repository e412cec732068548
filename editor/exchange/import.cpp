#include "exchange/import.hpp"

#include "base/text_search.hpp"
#include "exchange/importers.hpp"
#include "exchange/source_files.hpp"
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

/// Whatever its name. A text level may start with a bracket, but does not go on as these do.
bool is_json_or_xml(std::string_view bytes) {
    constexpr std::size_t looked_at = 256;
    std::string start(bytes.substr(0, looked_at));
    std::erase_if(start, [](char letter) { return letter <= ' ' || letter > '~'; });
    const bool has_tag = start.size() > 1 && start[0] == '<' && std::isalpha(start[1]) != 0 &&
                         bytes.find("</") != std::string_view::npos;
    return start.starts_with("{\"") || start.starts_with("[{\"") || start.starts_with("<?xml") || has_tag;
}

ImportReport import_text(const ImportTask& task) {
    if (is_json_or_xml(task.bytes)) {
        throw file_error(task.file, "is a JSON or XML file of a kind that cannot be imported; only " +
                                        importable_formats() + " can");
    }
    return import_text_level(task.bytes, task.file, task.legend(), task.project);
}

/// A Tiled map that is saved as ".json" is known by its content.
ImportReport import_maps_within(const std::filesystem::path& folder, Project& project, Progress& progress) {
    std::vector<std::filesystem::path> files = files_within(folder, "world tmx tmj json");
    std::erase_if(files, [](const std::filesystem::path& file) {
        return has_extension(file, "json") && !is_tiled_file(read_file(file), file);
    });
    std::ranges::stable_partition(files,
                                  [](const std::filesystem::path& file) { return has_extension(file, "world"); });
    ImportReport report = import_tiled_maps(folder, files, project, progress);
    if (report.levels.empty()) {
        throw file_error(folder,
                         "holds no map that can be imported. " + (report.notes.empty() ? "" : report.notes.back()));
    }
    return report;
}

/// The first that takes a file reads it.
constexpr auto importers = std::to_array<Importer>({
    {"LDtk projects", "ldtk ldtkl", is_ldtk_file,
     [](const ImportTask& task) { return import_ldtk(task.bytes, task.file, task.project, task.progress); }},
    {"Tiled maps", "tmx tmj tsx tsj tx tj world", is_tiled_file,
     [](const ImportTask& task) { return import_tiled(task.bytes, task.file, task.project, task.progress); }},
    {"Tiled projects", "tiled-project", nullptr,
     [](const ImportTask& task) {
         return import_maps_within(std::filesystem::absolute(task.file).parent_path(), task.project, task.progress);
     }},
    {"Ogmo 3 projects", "ogmo", is_ogmo_file,
     [](const ImportTask& task) { return import_ogmo(task.bytes, task.file, task.project, task.progress); }},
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
    {"text levels", "txt", may_be_text_level, import_text},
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

/// Its one LDtk or Ogmo project, or else all its Tiled maps.
ImportReport import_folder(const std::filesystem::path& folder, const ImportOptions& options, Project& project,
                           Progress& progress) {
    const std::vector<std::filesystem::path> own = files_within(folder, "ldtk ogmo");
    if (own.size() > 1) {
        throw file_error(folder, "holds several projects, such as " + path_text(own[0].filename()) + " and " +
                                     path_text(own[1].filename()) + "; name one");
    }
    return own.empty() ? import_maps_within(folder, project, progress)
                       : import_by_format({read_file(own[0]), own[0], options, project, progress});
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
        report = std::filesystem::is_directory(file)
                     ? import_folder(file, options, extended, progress)
                     : import_by_format({read_file(file), file, options, extended, progress});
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
