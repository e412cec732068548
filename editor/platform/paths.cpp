#include "platform/paths.hpp"

namespace ledge::editor {

std::filesystem::path real_path(const std::filesystem::path& path) {
    std::error_code ignored;
    return real_path(path, ignored);
}

} // namespace ledge::editor
