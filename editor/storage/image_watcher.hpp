// Notices image files that change on disk, and decodes them in the background.
#pragma once

#include "model/image.hpp"
#include "platform/file_stamp.hpp"
#include "platform/file_watcher.hpp"

#include <map>
#include <set>

namespace ledge::editor {

class ImageWatcher {
public:
    using Path = std::filesystem::path;

    /// `wake` is called from another thread when there are changes to take.
    explicit ImageWatcher(std::function<void()> wake) : watcher_(std::chrono::milliseconds(250), std::move(wake)) {}

    /// The first look at a file only takes note of it.
    void watch(std::set<Path> files);

    /// The files that have changed, have stood still between two looks, and can be decoded. One that is half written is
    /// left until it changes again.
    std::map<Path, Image> take_changes();

private:
    struct Seen {
        FileStamp latest;
        FileStamp handled;
    };

    FileWatcher::Reaction look(const std::set<Path>& files);

    std::map<Path, Seen> seen_; ///< It belongs to the watcher's thread.
    std::map<Path, Image> changes_;
    FileWatcher watcher_;
};

} // namespace ledge::editor
