#include "platform/folders.hpp"

#include <algorithm>

namespace ledge::editor {

namespace fs = std::filesystem;

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::vector<fs::path> entries = unsorted_entries_of(folder);
    std::ranges::sort(entries, {}, [](const fs::path& entry) -> const auto& { return entry.native(); });
    return entries;
}

bool walk_folder(const fs::path& folder, const std::function<Walk(const fs::path&)>& visit) {
    return std::ranges::all_of(entries_of(folder), [&](const fs::path& entry) {
        const Walk next = visit(entry);
        return next == Walk::on && own_kind_of(entry) == FileKind::folder ? walk_folder(entry, visit)
                                                                          : next != Walk::stop;
    });
}

void remove_tree(const fs::path& path) {
    if (own_kind_of(path) == FileKind::folder) {
        std::ranges::for_each(unsorted_entries_of(path), remove_tree);
    }
    try_to_remove(path);
}

std::vector<fs::path> make_missing_folders(const fs::path& folder) {
    std::vector<fs::path> missing;
    for (fs::path above = folder; above.has_relative_path() && !is_folder(above); above = above.parent_path()) {
        missing.push_back(above);
    }
    std::for_each(missing.rbegin(), missing.rend(), make_folder);
    return missing;
}

} // namespace ledge::editor
