#include "platform/paths.hpp"

#include "platform/disk.hpp"

namespace ledge::editor {

namespace fs = std::filesystem;

std::string path_text(const fs::path& path) {
    return path.generic_string();
}

fs::path path_from_text(std::string_view text) {
    return text;
}

fs::path whole_path(const fs::path& path) {
    return path.empty() ? fs::current_path() : fs::absolute(path);
}

fs::path real_path(const fs::path& path, std::error_code& failure) {
    // weakly_canonical stops at a link to a file that does not exist yet, and fails on a loop of links.
    fs::path target = fs::weakly_canonical(whole_path(path), failure);
    while (!failure && own_kind_of(target) == FileKind::link) {
        const fs::path next = target.parent_path() / fs::read_symlink(target, failure);
        target = failure ? target : fs::weakly_canonical(next, failure);
    }
    return failure ? whole_path(path) : target;
}

fs::path path_for_libraries(const fs::path& path) {
    return path;
}

bool is_on_another_computer(const fs::path& /*path*/, const fs::path& /*folder*/) {
    return false;
}

} // namespace ledge::editor
