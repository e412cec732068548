// Notices image files that change on disk, and decodes them in the background.
#pragma once

#include "model/image.hpp"
#include "platform/file_stamp.hpp"

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <thread>

namespace ledge::editor {

/// Finds changes by looking again and again; it is driven by its owner, one look at a time.
class ImageChanges {
public:
    /// The files that have changed since an earlier look, have stood still since the last one, and can be decoded. A
    /// file that is half written is left until it changes again. The first look at a file only takes note of it.
    std::map<std::filesystem::path, Image> look(const std::set<std::filesystem::path>& files);

private:
    struct Seen {
        FileStamp latest;
        FileStamp handled;
    };

    std::map<std::filesystem::path, Seen> seen_;
};

/// Looks a few times a second, on a thread of its own.
class ImageWatcher {
public:
    /// `wake` is called from that thread when there are changes to take.
    explicit ImageWatcher(std::function<void()> wake);

    void watch(std::set<std::filesystem::path> files);
    std::map<std::filesystem::path, Image> take_changes();

private:
    void keep_looking(const std::stop_token& stop);

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable_any files_changed_;
    std::set<std::filesystem::path> files_;
    std::map<std::filesystem::path, Image> changes_;
    std::jthread thread_;
};

} // namespace ledge::editor
