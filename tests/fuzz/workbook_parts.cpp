#include "workbook_parts.hpp"

#include <zip.h>

#include <algorithm>
#include <memory>

namespace ledge::editor::fuzz {
namespace {

void add_part(zip_t* archive, std::string_view line) {
    const std::string name(line.substr(0, line.find(' ')));
    const std::string_view content = line.substr(std::min(line.size(), name.size() + 1));
    zip_source_t* const source = zip_source_buffer(archive, content.data(), content.size(), 0);
    const zip_int64_t index = zip_file_add(archive, name.c_str(), source, 0);
    if (index < 0) {
        zip_source_free(source);
        return;
    }
    zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
}

} // namespace

std::string zipped_parts(std::string_view parts) {
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* const archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    zip_source_keep(buffer.get());
    while (!parts.empty()) {
        const std::string_view line = parts.substr(0, parts.find('\n'));
        add_part(archive, line);
        parts.remove_prefix(std::min(parts.size(), line.size() + 1));
    }
    if (zip_close(archive) != 0) {
        zip_discard(archive);
        return {};
    }
    zip_stat_t status;
    if (zip_source_stat(buffer.get(), &status) != 0 || zip_source_open(buffer.get()) != 0) {
        return {};
    }
    std::string bytes(status.size, '\0');
    zip_source_read(buffer.get(), bytes.data(), bytes.size());
    zip_source_close(buffer.get());
    return bytes;
}

} // namespace ledge::editor::fuzz
