#include "formats/export_json.hpp"

#include "formats/export_json_level.hpp"
#include "formats/files.hpp"
#include "formats/image_file.hpp"
#include "formats/staging.hpp"

#include <fstream>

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

/// A level's name may well be that of its own source file, or of one of the game's.
void refuse_foreign_file(const std::filesystem::path& file) {
    constexpr std::size_t heading_bytes = 4096;
    std::string heading(heading_bytes, '\0');
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored) || std::filesystem::is_empty(file, ignored)) {
        return;
    }
    std::ifstream(file, std::ios::binary).read(heading.data(), heading_bytes);
    if (heading.find(exported::kind) == std::string::npos) {
        throw file_error(file, "is not an exported level, so it is not replaced; move it, or export to another folder");
    }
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
    StagedFiles staged(directory);
    std::vector<std::filesystem::path> written;
    for (const LevelEntry& entry : project.levels) {
        if (only == nullptr || only == &entry) {
            written.push_back(directory / path_from_text(level_files.at(entry.id)));
            refuse_foreign_file(written.back());
            staged.add(level_files.at(entry.id), exported::level_text(project, entry, level_files, image_files));
        }
    }
    for (const auto& [name, file] : image_files) {
        staged.add(name, png_of(file));
    }
    staged.publish();
    return written;
}

} // namespace ledge::editor
