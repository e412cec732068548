#include "exchange/export/json.hpp"

#include "exchange/export/json_level.hpp"
#include "storage/image_file.hpp"

namespace ledge::editor {
namespace {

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

void add_json_levels(const ExportPlan& plan, ExportFolder& folder) {
    exported::ImageFiles image_files;
    for (const LevelEntry* entry : plan.levels) {
        const std::string& name = plan.file_names.at(entry->id);
        std::string text;
        exported::ImageFiles shown;
        const auto write_text = [&] { text = exported::level_text(plan.project, *entry, plan.file_names, shown); };
        if (folder.prepare(plan.project, *entry, name, write_text)) {
            folder.add_marked(name, text, exported::kind);
            image_files.merge(shown);
        }
    }
    for (const auto& [name, file] : image_files) {
        folder.add_image(name, png_of(file));
    }
}

} // namespace ledge::editor
