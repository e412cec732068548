#include "exchange/export/json.hpp"

#include "base/file_names.hpp"
#include "exchange/export/folder.hpp"
#include "exchange/export/json_level.hpp"
#include "storage/image_file.hpp"

namespace ledge::editor {
namespace {

/// Every level has its say, so that a level's file is the same whether it is exported alone or with the rest.
exported::LevelFiles name_level_files(const Project& project) {
    FileNames names;
    exported::LevelFiles files;
    for (const LevelEntry& entry : project.levels) {
        files[entry.id] = names.claim(entry.name, ".json");
    }
    return files;
}

std::string png_of(const exported::ImageFile& file) {
    if (file.keyed_by == nullptr) {
        const bool is_png = file.image->file_bytes.starts_with("\x89PNG");
        return is_png ? file.image->file_bytes : encode_png(*file.image);
    }
    Image keyed{file.image->size, file.image->pixels};
    for (Color& pixel : keyed.pixels) {
        pixel = file.keyed_by->keyed(pixel);
    }
    return encode_png(keyed);
}

} // namespace

std::vector<std::filesystem::path> export_json(const Project& project, const std::filesystem::path& directory,
                                               std::optional<Id> level) {
    const exported::LevelFiles level_files = name_level_files(project);
    const LevelEntry* only = level ? &project.levels.at(*level) : nullptr;
    exported::ImageFiles image_files;
    ExportFolder folder(directory);
    for (const LevelEntry& entry : project.levels) {
        const std::string& name = level_files.at(entry.id);
        std::string text;
        exported::ImageFiles shown;
        const auto write_text = [&] { text = exported::level_text(project, entry, level_files, shown); };
        if ((only == nullptr || only == &entry) && folder.prepare(project, entry, name, write_text)) {
            folder.add_marked(name, text, exported::kind);
            image_files.merge(shown);
        }
    }
    for (const auto& [name, file] : image_files) {
        folder.add_image(name, png_of(file));
    }
    return folder.publish();
}

} // namespace ledge::editor
