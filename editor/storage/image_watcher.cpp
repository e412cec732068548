#include "storage/image_watcher.hpp"

#include "storage/image_file.hpp"

#include <utility>

namespace ledge::editor {

FileWatcher::Reaction ImageWatcher::look(const std::set<Path>& files) {
    std::erase_if(seen_, [&](const auto& entry) { return !files.contains(entry.first); });
    std::map<Path, Image> changed;
    for (const Path& file : files) {
        const FileStamp stamp = stamp_of_file(file);
        Seen& seen = seen_.try_emplace(file, Seen{stamp, stamp}).first->second;
        if (std::exchange(seen.latest, stamp) != stamp || std::exchange(seen.handled, stamp) == stamp) {
            continue;
        }
        try {
            changed.emplace(file, read_image(file));
        } catch (const std::exception&) {
            continue;
        }
    }
    if (changed.empty()) {
        return nullptr;
    }
    return [this, changed = std::move(changed)]() mutable {
        changed.merge(changes_);
        changes_ = std::move(changed);
    };
}

void ImageWatcher::watch(std::set<Path> files) {
    watcher_.watch([this, files = std::move(files)] { return look(files); });
}

std::map<ImageWatcher::Path, Image> ImageWatcher::take_changes() {
    watcher_.poll();
    return std::exchange(changes_, {});
}

} // namespace ledge::editor
