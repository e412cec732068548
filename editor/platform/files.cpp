#include "platform/files.hpp"

#include "base/limits.hpp"
#include "platform/staging.hpp"

#include <fmt/core.h>

namespace ledge::editor {

namespace fs = std::filesystem;

Error file_error(const fs::path& file, std::string_view cause) {
    return Error(fmt::format("{}: {}", path_text(file), cause));
}

std::string read_file(const fs::path& file) {
    const auto check_size = [&](std::uintmax_t size) {
        if (size > limits::file_bytes) {
            throw file_error(file, fmt::format("is larger than the limit of {} MB", limits::file_bytes >> 20U));
        }
    };
    std::string bytes;
    if (const FileFacts facts = facts_of(file); facts.kind == FileKind::file) {
        check_size(facts.size);
        bytes.reserve(facts.size);
    }
    try {
        read_blocks(file, [&](std::string_view block) {
            check_size(bytes.size() + block.size());
            bytes += block;
            return true;
        });
    } catch (const std::system_error& failure) {
        throw file_error(file, "cannot be read: " + failure.code().message());
    }
    return bytes;
}

void write_file(const fs::path& file, std::string_view bytes) {
    StagedFiles staged;
    staged.add(file, bytes);
    staged.publish();
}

bool leads_inside(const fs::path& folder, const fs::path& path) {
    const fs::path way = write_target(path).lexically_relative(write_target(folder));
    return !way.empty() && way != "." && *way.begin() != "..";
}

fs::path path_named_in(const fs::path& folder, std::string_view text) {
    const fs::path named = path_from_text(text);
    return is_on_another_computer(folder / named, folder) ? folder / named.filename() : folder / named;
}

fs::path path_inside(const fs::path& folder, std::string_view relative) {
    fs::path path = path_named_in(folder, relative);
    if (!leads_inside(folder, path)) {
        throw file_error(path, "lies outside the folder " + path_text(folder));
    }
    return path;
}

} // namespace ledge::editor
