#include "platform/files.hpp"

#include "base/limits.hpp"
#include "platform/staging.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>

namespace ledge::editor {

namespace fs = std::filesystem;

std::string path_text(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

fs::path path_from_text(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

Error file_error(const fs::path& file, std::string_view cause) {
    return Error(fmt::format("{}: {}", path_text(file), cause));
}

std::string read_file(const fs::path& file) {
    const auto check_size = [&](std::uintmax_t size) {
        if (size > limits::file_bytes) {
            throw file_error(file, fmt::format("is larger than the limit of {} MB", limits::file_bytes >> 20U));
        }
    };
    std::error_code not_regular;
    const std::uintmax_t size = fs::file_size(file, not_regular);
    std::string bytes;
    if (!not_regular) {
        check_size(size);
        bytes.reserve(size);
    }
    // Read to the end, because a pipe has no size and a file may be growing.
    std::ifstream stream(file, std::ios::binary);
    std::string block(std::size_t{1} << 16U, '\0');
    while (stream.read(block.data(), static_cast<std::streamsize>(block.size())).gcount() > 0) {
        check_size(bytes.size() + stream.gcount());
        bytes.append(block, 0, stream.gcount());
    }
    if (!stream.eof()) {
        throw file_error(file, "cannot be read: " + std::generic_category().message(errno));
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

fs::path path_inside(const fs::path& folder, std::string_view relative) {
    fs::path path = folder / path_from_text(relative);
    if (!leads_inside(folder, path)) {
        throw file_error(path, "lies outside the folder " + path_text(folder));
    }
    return path;
}

} // namespace ledge::editor
