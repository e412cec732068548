#include "storage/image_watcher.hpp"

#include "storage/image_file.hpp"

#include <utility>

namespace ledge::editor {

std::map<std::filesystem::path, Image> ImageChanges::look(const std::set<std::filesystem::path>& files) {
    std::erase_if(seen_, [&](const auto& entry) { return !files.contains(entry.first); });
    std::map<std::filesystem::path, Image> changed;
    for (const std::filesystem::path& file : files) {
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
    return changed;
}

ImageWatcher::ImageWatcher(std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this](const std::stop_token& stop) { keep_looking(stop); }) {}

void ImageWatcher::watch(std::set<std::filesystem::path> files) {
    const std::lock_guard lock(mutex_);
    files_ = std::move(files);
    files_changed_.notify_one();
}

std::map<std::filesystem::path, Image> ImageWatcher::take_changes() {
    const std::lock_guard lock(mutex_);
    return std::exchange(changes_, {});
}

void ImageWatcher::keep_looking(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds between_looks(250);
    ImageChanges finder;
    std::set<std::filesystem::path> files;
    while (!stop.stop_requested()) {
        std::map<std::filesystem::path, Image> found = finder.look(files);
        std::unique_lock lock(mutex_);
        for (auto& [file, image] : found) {
            changes_.insert_or_assign(file, std::move(image));
            wake_();
        }
        files_changed_.wait_for(lock, stop, between_looks, [&] { return files != files_; });
        files = files_;
    }
}

} // namespace ledge::editor
