#include "storage/recovery/log.hpp"

#include "storage/recovery/packing.hpp"
#include "storage/recovery/patches.hpp"

#include <zlib.h>

namespace ledge::editor::recovery {
namespace {

constexpr std::string_view log_signature = "ledge-recovery\n";
constexpr std::size_t log_format = 1;
constexpr std::size_t frame_bytes = 8; ///< A checksum and a length.

std::size_t checksum(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

/// Nothing if the rest was not written whole. A power cut can leave zeros there, which look like an empty record.
std::optional<std::string_view> take_frame(ByteReader& reader) {
    if (reader.rest().size() < frame_bytes) {
        return std::nullopt;
    }
    const std::size_t expected = reader.double_word();
    const std::size_t length = reader.double_word();
    if (length == 0 || length > reader.rest().size() || checksum(reader.rest().substr(0, length)) != expected) {
        return std::nullopt;
    }
    return reader.take(length);
}

} // namespace

std::string heading_bytes(const Heading& heading) {
    std::string bytes(log_signature);
    put_number(bytes, log_format);
    put_text(bytes, heading.folder);
    put_text(bytes, heading.base);
    return bytes;
}

std::string record_bytes(RecordKind kind, const Project& before, const Project& after) {
    std::string record;
    put_number(record, static_cast<std::size_t>(kind));
    put_text(record, after.name);
    record += project_patch(before, after);
    std::string bytes;
    put_number(bytes, checksum(record));
    put_text(bytes, record);
    return bytes;
}

Log::Log(std::string bytes, std::filesystem::path file) : bytes_(std::move(bytes)), file_(std::move(file)) {
    ByteReader reader(bytes_, file_);
    if (reader.take(log_signature.size()) != log_signature) {
        reader.fail("is not a record of unsaved work");
    }
    if (reader.double_word() != log_format) {
        reader.fail("is from a newer version of Ledge");
    }
    heading_.folder = take_text(reader);
    heading_.base = take_text(reader);
    while (const std::optional<std::string_view> frame = take_frame(reader)) {
        ByteReader record = reader.over(*frame);
        const std::size_t kind = take_number(record, static_cast<std::size_t>(RecordKind::new_start) + 1);
        const std::string_view name = take_text(record);
        records_.push_back({static_cast<RecordKind>(kind), name, record.rest()});
    }
}

Project Log::replay(const Record& record, const Project& before) const {
    ByteReader reader(record.patch, file_);
    return take_project_patch(reader, before);
}

} // namespace ledge::editor::recovery
